import type { Phrase } from "goldpan";

export const balanceTexts = {
  title: { en: "Imbalance and cost", zh: "不平衡与代价" },
  resample: { en: "Resample the training rows", zh: "对训练样本重抽样" },
  resamplings: {
    none: {
      name: { en: "No", zh: "不重抽样" },
      help: { en: "Test rows are never resampled.", zh: "测试样本永远不会被重抽样。" },
    },
    under: {
      name: { en: "Undersample", zh: "欠抽样" },
      help: {
        en: "Drops rows at random until each class is as small as the smallest.",
        zh: "随机删去样本，直到各类别都与最小的类别一样少。",
      },
    },
    over: {
      name: { en: "Oversample", zh: "过抽样" },
      help: {
        en: "Copies rows until each class is as large as the largest.",
        zh: "复制样本，直到各类别都与最大的类别一样多。",
      },
    },
    smote: {
      name: { en: "SMOTE", zh: "SMOTE" },
      help: {
        en: "Invents rows, each between a row and one of its five nearest classmates.",
        zh: "在样本与它的五个同类近邻之一的连线上合成新样本。",
      },
    },
    hybrid: {
      name: { en: "Undersample and SMOTE", zh: "欠抽样加 SMOTE" },
      help: {
        en: "Brings every class to their mean size.",
        zh: "把各类别的样本数都调整到它们的平均值。",
      },
    },
  },
  weigh: { en: "Class weights", zh: "类别权重" },
  weighings: {
    none: { en: "Every row counts the same", zh: "各样本权重相同" },
    balanced: { en: "Every class counts the same", zh: "各类别总权重相同" },
    own: { en: "My own", zh: "自定义" },
  },
  decide: { en: "Predict", zh: "决策规则" },
  decisions: {
    likeliest: { en: "The likeliest class", zh: "概率最大的类别" },
    "least-cost": { en: "The class of least expected cost", zh: "期望代价最小的类别" },
    threshold: { en: "By a threshold", zh: "按阈值" },
  },
  positive: { en: "Positive", zh: "正类" },
  threshold: { en: "Threshold", zh: "阈值" },
  unusedThreshold: { en: "Threshold (move it to use it)", zh: "阈值（拖动后生效）" },
  costs: { en: "Costs", zh: "代价矩阵" },
  ensembleHint: {
    en: "Bagging and forests can also give each member a balanced sample: see More under Algorithm.",
    zh: "Bagging 和各种森林还可以让每个成员使用均衡的样本，见“算法”下的“更多”。",
  },

  resampled: (name: Phrase): Phrase => ({
    en: `Resampling: ${name.en}.`,
    zh: `重抽样：${name.zh}。`,
  }),
  dropped: { en: "Faded points were dropped.", zh: "淡化的点已被删去。" },
  copied: { en: "Larger points were copied.", zh: "较大的点被复制过。" },
  invented: { en: "Hollow points were invented.", zh: "空心点是合成的。" },
  weighed: { en: "The classes are weighted.", zh: "各类别已加权。" },
  byCost: { en: "Decisions are by least expected cost.", zh: "按期望代价最小作决策。" },
  byThreshold: (name: string, threshold: string): Phrase => ({
    en: `It predicts ${name} from a probability of ${threshold}.`,
    zh: `“${name}”的概率达到 ${threshold} 即预测为该类。`,
  }),
  ownClasses: {
    en: "This shows the likeliest classes. The picture and the scores follow your threshold or costs instead.",
    zh: "这里显示的是概率最大的类别；图形和评估结果则按你设定的阈值或代价决策。",
  },
  overruled: {
    en: "The probabilities below are the model's own. The threshold or the costs then decide.",
    zh: "下面是模型自己给出的概率，最终的类别再由阈值或代价决定。",
  },
};
