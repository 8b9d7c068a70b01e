import type { Phrase } from "goldpan";

/** The script's comments. None may hold a user's text, which could end the comment. */
export const scriptTexts = {
  heading: {
    en: "Written by Goldpan. It needs: pip install scikit-learn pandas",
    zh: "由 Goldpan 生成。运行前请安装：pip install scikit-learn pandas",
  },
  differences: {
    en: "Where its results may differ from Goldpan's:",
    zh: "结果可能与 Goldpan 不同之处：",
  },
  draws: {
    en: "scikit-learn makes other random draws.",
    zh: "scikit-learn 的随机抽样与 Goldpan 不同。",
  },
  ties: { en: "It breaks ties in another way.", zh: "出现并列时，两者的取舍方式不同。" },
  treeCategories: {
    en: "Its trees split off one category at a time, and not a subset.",
    zh: "它的决策树每次只分出一个类别取值，而不是一个子集。",
  },
  votes: {
    en: "Its members average their probabilities, and do not vote.",
    zh: "它的集成成员对概率取平均，而不是投票。",
  },
  variance: {
    en: "It divides a variance by n, and not by n − 1.",
    zh: "它计算方差时除以 n，而不是 n − 1。",
  },
  bias: { en: "It penalises the bias a little too.", zh: "它对偏置项也有少量惩罚。" },
  bins: {
    en: "A value on a bin's edge goes to the upper bin.",
    zh: "恰好落在分箱边界上的值归入较大的箱。",
  },
  gaps: {
    en: "Missing cells are filled first, where Goldpan may pass over them.",
    zh: "缺失值会先被填补，而 Goldpan 可能直接跳过它们。",
  },
  splits: { en: "It draws other test rows.", zh: "它抽取的测试样本不同。" },
  dropped: {
    en: "It leaves rows with missing cells out of the test too.",
    zh: "它在测试时也会去掉含缺失值的样本。",
  },
  bootstrap: {
    en: "It has no bootstrap estimate, so it holds out the same share of rows.",
    zh: "它没有自助法评估，因此改为留出相同比例的样本。",
  },
  imbalance: {
    en: "Resampling, thresholds and costs are left out, as are class weights for a model that takes none.",
    zh: "脚本不含重采样、阈值和代价设置；不支持类别权重的模型也不使用权重。",
  },
  lost: (names: string[]): Phrase => ({
    en: `It has nothing like this setting of ${names.join(", ")}.`,
    zh: `它没有与 ${names.join("、")} 的当前取值对应的设置。`,
  }),
  lacks: (ids: string[]): Phrase => ({
    en: `It lacks these, as they are set: ${ids.join(", ")}.`,
    zh: `它没有以下算法（或其当前设置）：${ids.join("、")}。`,
  }),
  training: { en: "on the training rows", zh: "训练集" },
  test: { en: "on the test rows", zh: "测试集" },
  accuracy: { en: "accuracy", zh: "准确率" },
  rootError: { en: "RMSE", zh: "均方根误差" },
  sizes: { en: "Rows in each cluster (-1 is noise):", zh: "各簇的行数（-1 为噪声）：" },
};
