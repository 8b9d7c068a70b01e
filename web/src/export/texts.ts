import type { Phrase } from "goldpan";

import { formatCount } from "../texts/format.js";

export const exportTexts = {
  download: { en: "Download", zh: "下载" },
  print: { en: "Print", zh: "打印" },
  copy: { en: "Copy", zh: "复制" },
  preparing: { en: "Preparing…", zh: "正在生成…" },
  preview: { en: "What the file holds", zh: "文件内容" },
  onlyStart: { en: "This is only its start.", zh: "这里只显示开头部分。" },
  size: (bytes: number): Phrase => ({
    en: `${formatCount(Math.ceil(bytes / 1000))} kB`,
    zh: `${formatCount(Math.ceil(bytes / 1000))} kB`,
  }),
  groups: {
    picture: { en: "Picture", zh: "主图" },
    data: { en: "Data", zh: "数据" },
    network: { en: "Network", zh: "网络" },
    model: { en: "Model", zh: "模型" },
    steps: { en: "Steps", zh: "步骤" },
    all: { en: "Everything", zh: "全部" },
  },
  figure: (number: number, count: number): Phrase =>
    count > 1 ? { en: `Figure ${number}`, zh: `侧图 ${number}` } : { en: "Figure", zh: "侧图" },
  pngHelp: {
    en: "As it is on show, on white, at three times the size. Another tab or view has other figures.",
    zh: "与当前显示一致，白底，三倍分辨率。切换标签页或视图，可以导出其他图形。",
  },
  svgHelp: {
    en: "Its lines and text stay sharp at any size, and can be edited.",
    zh: "线条和文字可以任意缩放，也可以编辑。",
  },
  csvHelp: {
    en: "The table, for Excel and any other program.",
    zh: "数据表，可用 Excel 等程序打开。",
  },
  arffHelp: { en: "The table, for Weka.", zh: "数据表，可用 Weka 打开。" },
  networkHelp: {
    en: "The network, with its tables and positions.",
    zh: "网络结构、概率表和结点位置。",
  },
  predictions: { en: "Predictions", zh: "预测结果" },
  predictionsHelp: {
    en: "CSV of the rows that the model learnt from, each with its answer.",
    zh: "CSV 文件：训练所用的各行，以及模型对每一行的预测。",
  },
  newPredictions: { en: "New rows' predictions", zh: "新数据的预测" },
  newPredictionsHelp: {
    en: "CSV of the second file's rows, each with the model's answer.",
    zh: "CSV 文件：另一个文件中的各行，以及模型对每一行的预测。",
  },
  clusters: { en: "Cluster labels", zh: "簇标签" },
  clustersHelp: {
    en: "CSV of the rows, each with its cluster.",
    zh: "CSV 文件：各行及其所属的簇。",
  },
  membership: (cluster: number): Phrase => ({
    en: `Share in ${cluster}`,
    zh: `簇 ${cluster} 的隶属度`,
  }),
  dot: { en: "Tree as DOT", zh: "树（DOT）" },
  dotHelp: { en: "The whole tree, for Graphviz.", zh: "完整的树，可用 Graphviz 绘制。" },
  rules: { en: "Rules", zh: "规则" },
  rulesHelp: { en: "As text, one on each line.", zh: "纯文本，每行一条。" },
  otherwise: (outcome: string): Phrase => ({ en: `otherwise ${outcome}`, zh: `否则 ${outcome}` }),
  jsonHelp: {
    en: "The fitted model, for the library's readModel. Neighbours and SVMs keep training rows in it.",
    zh: "训练好的模型，可用程序库的 readModel 加载。近邻和支持向量机模型中含有训练数据。",
  },
  script: { en: "scikit-learn script", zh: "scikit-learn 脚本" },
  scriptHelp: {
    en: "This set-up in Python, with the data inside. Its first lines say where the two may differ.",
    zh: "用 Python 重现当前设置，数据包含在脚本中。开头的注释说明了两者可能不同之处。",
  },
  solution: { en: "Worked solution", zh: "解题过程" },
  solutionHelp: {
    en: "The steps on one page, to print or to save as PDF.",
    zh: "把各步骤排成一页，可打印或另存为 PDF。",
  },
  markdownHelp: {
    en: "The steps, with their formulas in LaTeX.",
    zh: "各步骤的文字，公式为 LaTeX。",
  },
  work: { en: "Goldpan file", zh: "Goldpan 工作文件" },
  workHelp: {
    en: "Every lab's settings, with the open table, second file and network. Open it here to carry on.",
    zh: "各实验的全部设置，以及当前的表、另一个文件和网络。在这里打开它即可继续。",
  },

  baseline: { en: "Baseline", zh: "基线" },
  result: { en: "Result", zh: "结果" },
  scores: { en: "Scores, CSV", zh: "评估结果 CSV" },
  scoresHelp: {
    en: "A row for each model, with its measures.",
    zh: "每个模型一行，列出各项指标。",
  },
  settings: { en: "Settings", zh: "设置" },
  step: (number: number, title: string): Phrase => ({
    en: `Step ${number}. ${title}`,
    zh: `第 ${number} 步：${title}`,
  }),
  query: (title: string): Phrase => ({ en: `Query. ${title}`, zh: `查询：${title}` }),
  firstSteps: (count: number, total: number): Phrase => ({
    en: `These are the first ${formatCount(count)} of ${formatCount(total)} steps.`,
    zh: `以上是全部 ${formatCount(total)} 步中的前 ${formatCount(count)} 步。`,
  }),
};
