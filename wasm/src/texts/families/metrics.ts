export const metrics = {
  metric: {
    label: { en: "Distance", zh: "距离度量" },
    help: { en: "How to measure between two rows.", zh: "如何度量两个样本之间的距离。" },
    choices: {
      minkowski: { en: "Minkowski", zh: "闵可夫斯基距离" },
      euclidean: { en: "Euclidean", zh: "欧氏距离" },
      manhattan: { en: "Manhattan", zh: "曼哈顿距离" },
      chebyshev: { en: "Chebyshev", zh: "切比雪夫距离" },
      cosine: { en: "1 − cosine", zh: "余弦距离" },
      correlation: { en: "1 − Pearson’s r", zh: "皮尔逊相关距离" },
      hamming: { en: "Hamming", zh: "汉明距离" },
      jaccard: { en: "Jaccard", zh: "杰卡德距离" },
      precomputed: { en: "The table holds them", zh: "表中已是距离" },
      mixed: { en: "Mixed (Gower)", zh: "混合属性距离" },
    },
  },
  p: {
    label: { en: "Power, p", zh: "阶数 p" },
    help: { en: "1 is Manhattan, and 2 is Euclidean.", zh: "1 是曼哈顿距离，2 是欧氏距离。" },
  },
};
