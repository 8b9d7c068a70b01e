import type { Phrase } from "goldpan";

import type { ExerciseKind } from "../../state/course.js";
import type { Mark } from "./marking.js";

export const exerciseTexts = {
  title: { en: "Exercises", zh: "练习" },
  lead: {
    en: "Small problems for pencil and paper. Each student number gives its own, and a wrong answer is shown where it went astray.",
    zh: "适合用纸笔完成的小题。每个学号对应一套不同的题；答错时，会指出是哪一步出了错。",
  },
  forPractice: {
    en: "Answers are checked in the browser. That is for practice, not for proctored exams.",
    zh: "批改在浏览器中进行，只适合练习，不能用于正式考试。",
  },
  kinds: {
    split: { en: "The best split", zh: "最佳划分" },
    "naive-bayes": { en: "A naive Bayes posterior", zh: "朴素贝叶斯后验" },
    knn: { en: "A neighbours' vote", zh: "k 近邻投票" },
    network: { en: "A network query", zh: "贝叶斯网络查询" },
    adaboost: { en: "A round of AdaBoost", zh: "一轮 AdaBoost" },
    roc: { en: "A ROC curve", zh: "ROC 曲线" },
    "k-means": { en: "An iteration of k-means", zh: "一次 k 均值迭代" },
    merge: { en: "The next merges", zh: "层次聚类的合并" },
    dbscan: { en: "Core, border and noise", zh: "核心点、边界点与噪声" },
  } satisfies Record<ExerciseKind, Phrase>,
  student: { en: "Student number", zh: "学号" },
  start: { en: "Start", zh: "开始" },
  print: { en: "Print sheets…", zh: "打印题单…" },
  check: { en: "Check", zh: "批改" },
  formats: {
    en: "Fractions will do, and so will decimals to two digits or more.",
    zh: "可以填分数，也可以填至少两位有效数字的小数。",
  },
  marks: {
    right: { en: "Right", zh: "正确" },
    wrong: { en: "Wrong", zh: "错误" },
    blank: { en: "Blank", zh: "未作答" },
    unread: { en: "Not a number", zh: "不是数字" },
  } satisfies Record<Mark, Phrase>,
  allRight: {
    en: "All right. The lab has the whole working.",
    zh: "全部正确。可以在实验中查看完整的计算过程。",
  },
  astray: (label: Phrase): Phrase => ({
    en: `You first went astray at “${label.en}”. The lab shows that step.`,
    zh: `最早出错的是“${label.zh}”，实验中显示的就是这一步。`,
  }),
  unfinished: {
    en: "Right so far. Answer the rest, and check again.",
    zh: "目前都正确。请完成其余各题后再批改。",
  },
  hidden: {
    en: "The working shows here once you have checked your answers.",
    zh: "批改之后，这里会显示计算过程。",
  },
  tally: (right: number, total: number): Phrase => ({
    en: `${right} of ${total} right`,
    zh: `共 ${total} 问，答对 ${right} 问`,
  }),

  sheets: { en: "Sheets with an answer key", zh: "题单与答案" },
  forStudents: { en: "Sheets", zh: "题单" },
  students: { en: "How many, or the students' numbers", zh: "份数，或学生的学号" },
  studentsHelp: {
    en: "A number such as 30, a range, or a roster of up to 300. Typing a sheet's number into Exercises gives its problems again.",
    zh: "填一个数（如 30），或学号范围，也可粘贴至多 300 人的名单。在“练习”中输入题单上的编号，可以得到同一套题。",
  },
  sheetCount: (students: readonly string[]): Phrase => {
    const some = students.length > 3 ? [students[0], students[1], "…", students.at(-1)] : students;
    return {
      en: `Sheets: ${students.length} (${some.join(", ")})`,
      zh: `共 ${students.length} 份（${some.join("、")}）`,
    };
  },
  tooMany: { en: "That is more than 300 sheets.", zh: "超过了 300 份。" },
  sheetOf: (student: string): Phrase => ({ en: `Exercises · ${student}`, zh: `练习 · ${student}` }),
  key: { en: "Answer key", zh: "答案" },
  name: { en: "Name:", zh: "姓名：" },
};
