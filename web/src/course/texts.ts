import type { Phrase } from "goldpan";

export const courseTexts = {
  lessons: { en: "Lessons", zh: "课程" },
  index: { en: "All lessons", zh: "课程目录" },
  back: { en: "Back", zh: "上一页" },
  next: { en: "Next", zh: "下一页" },
  finish: { en: "Finish", zh: "完成" },
  tryIt: { en: "Try it", zh: "试一试" },
  restart: { en: "Put the lab back as it was", zh: "恢复实验的初始状态" },
  unknown: (id: string): Phrase => ({
    en: `There is no lesson “${id.slice(0, 40)}”.`,
    zh: `没有名为“${id.slice(0, 40)}”的课程。`,
  }),
  inBooks: (tan: string, han: string, zhou: string): Phrase => {
    const listed = (names: string[], write: (name: string, chapter: string) => string): string =>
      [tan, han, zhou]
        .flatMap((chapter, book) => (chapter ? write(names[book], chapter) : []))
        .join(" · ");
    return {
      en: listed(["Tan", "Han", "Zhou"], (name, chapter) => `${name} ${chapter}`),
      zh: listed(["Tan", "韩家炜", "周志华"], (name, chapter) => `${name} ${chapter}`),
    };
  },
  books: {
    en: "Chapters are those of Tan, Steinbach and Kumar, Introduction to Data Mining (1st edition); Han, Kamber and Pei, Data Mining (3rd edition); and Zhou Zhihua, Machine Learning.",
    zh: "章节号分别对应 Tan 等《数据挖掘导论》（第 1 版）、韩家炜等《数据挖掘：概念与技术》（第 3 版）和周志华《机器学习》。",
  },
  own: { en: "Your own lesson", zh: "自编课程" },
  ownHelp: {
    en: "A lesson is a Markdown file. Start from the example, open it here, and pass it on with Share.",
    zh: "一节课就是一个 Markdown 文件。可以在示例的基础上修改，在这里打开，再用“分享”发给学生。",
  },
  openOwn: { en: "Open a lesson…", zh: "打开课程…" },
  example: { en: "Get the example", zh: "下载示例" },
};
