export const bayesTexts = {
  prior: { en: "Prior", zh: "先验" },
  product: { en: "Product", zh: "乘积" },
  posterior: { en: "Posterior", zh: "后验" },
  others: { en: "All the others", zh: "其余各项" },
  density: { en: "Density", zh: "密度" },
  mean: { en: "Mean", zh: "均值" },
  variance: { en: "Variance", zh: "方差" },
  tables: { en: "Priors, and each value's chance in each class", zh: "先验概率与各取值的条件概率" },
  counted: {
    en: "In brackets is n₁, the class's rows with that value, out of its n rows.",
    zh: "括号中是 n₁，即该类别的 n 个样本中取这个值的个数。",
  },
  multinomial: {
    en: "In brackets is n₁, the word's count in the class, out of its n words.",
    zh: "括号中是 n₁，即该类别的 n 个词中这个词出现的次数。",
  },
  bernoulli: {
    en: "In brackets is n₁, the class's rows that have the word, out of its n rows.",
    zh: "括号中是 n₁，即该类别的 n 个样本中含有这个词的个数。",
  },
  complement: {
    en: "In brackets is n₁, the word's count in all the other classes, out of their n words. A row is divided by these probabilities.",
    zh: "括号中是 n₁，即其余各类别的 n 个词中这个词出现的次数。预测时要除以这些概率。",
  },
  telling: { en: "These words tell the classes apart best.", zh: "下面是最能区分各类别的词。" },
  impossible: {
    en: "Every class has a factor of 0, so the priors decide. Smoothing avoids this.",
    zh: "每个类别都有一个因子为 0，因此改由先验决定。平滑可以避免这种情况。",
  },
};
