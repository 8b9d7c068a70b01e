import type { Phrase } from "goldpan";

/** The page's frame. Each lab keeps its own words beside its code. */
export const ui = {
  labs: { en: "Labs", zh: "实验" },
  lab: {
    classify: { en: "Classify", zh: "分类" },
    regress: { en: "Regress", zh: "回归" },
    cluster: { en: "Cluster", zh: "聚类" },
    bayes: { en: "Bayes nets", zh: "贝叶斯网络" },
    compare: { en: "Compare", zh: "比较" },
    lessons: { en: "Lessons", zh: "课程" },
  },
  tab: {
    setup: { en: "Set-up", zh: "设置" },
    model: { en: "Model", zh: "模型" },
    ask: { en: "Ask", zh: "查询" },
    steps: { en: "Steps", zh: "步骤" },
    learn: { en: "Learn", zh: "学习" },
    scores: { en: "Scores", zh: "评估" },
    curves: { en: "Curves", zh: "曲线" },
    folds: { en: "Folds", zh: "划分" },
    table: { en: "Table", zh: "数据表" },
  },
  tools: { en: "Tool", zh: "工具" },
  views: { en: "View", zh: "视图" },
  picture: { en: "Picture", zh: "图形" },
  languageName: { en: "English", zh: "中文" },
  undo: { en: "Undo", zh: "撤销" },
  redo: { en: "Redo", zh: "重做" },
  close: { en: "Close", zh: "关闭" },

  share: { en: "Share", zh: "分享" },
  export: { en: "Export", zh: "导出" },
  copied: { en: "Copied", zh: "已复制" },
  copyByHand: {
    en: "This page may not use the clipboard. The text is selected, so copy it yourself.",
    zh: "此页面无权使用剪贴板。文字已选中，请手动复制。",
  },

  open: { en: "Open…", zh: "打开…" },
  paste: { en: "Paste…", zh: "粘贴…" },
  startAnew: { en: "New", zh: "新建" },
  pasteHelp: {
    en: "Paste cells from a spreadsheet, CSV text, a distance matrix, or a network's file. It stays on this device.",
    zh: "粘贴电子表格中的单元格、CSV 文本、距离矩阵或网络文件的内容。数据不会离开本机。",
  },
  pastedName: { en: "Pasted data", zh: "粘贴的数据" },
  givenName: { en: "This page's data", zh: "本页的数据" },
  useIt: { en: "Use it", zh: "使用" },
  dropHere: {
    en: "Drop a table, a network, saved work or some images",
    zh: "松开以打开表格、网络、工作文件或一组图像",
  },

  notes: (count: number): Phrase => ({
    en: `${count} ${count === 1 ? "note" : "notes"}`,
    zh: `${count} 条说明`,
  }),
  openLine: {
    en: "Click an underlined name for its arithmetic.",
    zh: "点击带下划线的名称可查看计算过程。",
  },
  partMissing: {
    en: "A part of Goldpan did not load. Check the network, or that all of its files were copied.",
    zh: "Goldpan 的一部分未能加载。请检查网络，或文件是否复制完整。",
  },
  locked: { en: "That is locked here.", zh: "这一项在这里已被锁定。" },
  working: { en: "Working", zh: "正在计算" },
  cancel: { en: "Cancel", zh: "取消" },
  sample: (count: string): Phrase => ({ en: `Use a sample of ${count}`, zh: `抽取 ${count} 行` }),
  estimate: { en: "Estimate by sampling", zh: "改用抽样估计" },
  retry: { en: "Run again", zh: "重新运行" },

  projector: { en: "Projector mode", zh: "投影模式" },
  atTheEnd: { en: "At the end:", zh: "最终：" },
  asTable: { en: "As a table", zh: "以表格显示" },
  add: { en: "Add", zh: "添加" },
  zoomIn: { en: "Zoom in", zh: "放大" },
  zoomOut: { en: "Zoom out", zh: "缩小" },
  zoomToFit: { en: "Show all", zh: "显示全部" },
};
