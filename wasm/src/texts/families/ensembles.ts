import type { AlgorithmText } from "../algorithm-text.js";
import { binaryGrowth } from "./trees.js";

const all = { en: "all", zh: "全部" };

const estimator = {
  label: { en: "Base learner", zh: "基学习器" },
  help: { en: "The algorithm that makes each member.", zh: "用哪种算法训练每个成员。" },
};

const voting = {
  label: { en: "Vote", zh: "投票方式" },
  help: { en: "What each member adds to the tally.", zh: "每个成员投出的是什么。" },
  choices: {
    hard: { en: "Its one class", zh: "硬投票（类别）" },
    soft: { en: "Its probabilities", zh: "软投票（概率）" },
  },
};

const samples = {
  label: { en: "Fixed samples", zh: "指定采样集" },
  help: {
    en: "Row numbers for each member, such as 1, 2, 2; 3, 3, 1.",
    zh: "每个成员的行号，如 1, 2, 2; 3, 3, 1。",
  },
  none: { en: "at random", zh: "随机" },
};

const featureRules = {
  sqrt: { en: "The square root of all", zh: "总数的平方根" },
  log2: { en: "log₂ of all", zh: "总数的 log₂" },
};

const bag = {
  maxSamples: {
    label: { en: "Sample size", zh: "采样比例" },
    help: {
      en: "A share of the rows or, above 1, a number.",
      zh: "占全部样本的比例；大于 1 时是个数。",
    },
    none: all,
  },
  balanced: {
    label: { en: "Balanced samples", zh: "均衡抽样" },
    help: {
      en: "Each member draws as many rows from every class as the smallest has.",
      zh: "每个成员从各类别中抽取同样多的样本，数目与最小的类别相同。",
    },
  },
  bootstrap: {
    label: { en: "Draw with replacement", zh: "有放回抽样" },
    help: { en: "A row may be drawn more than once.", zh: "同一个样本可以被多次抽到。" },
  },
  voting,
  permutationImportance: {
    label: { en: "Permutation importance", zh: "置换重要性" },
    help: {
      en: "Also measures how much shuffling each feature hurts.",
      zh: "额外衡量打乱每个特征会使误差增加多少。",
    },
  },
};

const forest = {
  ...bag,
  ...binaryGrowth,
  nEstimators: {
    label: { en: "Trees", zh: "树的数量" },
    help: { en: "More trees give a steadier vote.", zh: "树越多，投票结果越稳定。" },
  },
  maxFeatures: {
    label: { en: "Tried at each node, F", zh: "每个结点的候选数 F" },
    help: {
      en: "Fewer make the trees differ more. Below 1, a share.",
      zh: "越少，各棵树差异越大。小于 1 时是比例。",
    },
    choices: featureRules,
    none: all,
  },
};

export const bagging: AlgorithmText<"bagging"> = {
  name: { en: "Bagging", zh: "装袋（Bagging）" },
  family: "ensembles",
  summary: {
    en: "Trains each member on its own random sample, and lets them vote.",
    zh: "每个成员用各自的随机采样集训练，再由它们投票。",
  },
  parameters: {
    ...bag,
    nEstimators: {
      label: { en: "Members", zh: "成员数" },
      help: { en: "More members give a steadier vote.", zh: "成员越多，投票结果越稳定。" },
    },
    maxFeatures: {
      label: { en: "Features for each member", zh: "每个成员的特征数" },
      help: {
        en: "They are drawn at random. Below 1, a share.",
        zh: "随机抽取。小于 1 时是比例。",
      },
      choices: featureRules,
      none: all,
    },
    bootstrapFeatures: {
      label: { en: "Features with replacement", zh: "特征有放回抽样" },
      help: { en: "A feature may be drawn more than once.", zh: "同一个特征可以被多次抽到。" },
    },
    samples,
    estimator,
  },
};

export const adaboost: AlgorithmText<"adaboost"> = {
  name: { en: "AdaBoost", zh: "AdaBoost" },
  family: "ensembles",
  summary: {
    en: "Trains members in turn, each paying more heed to the rows that the last got wrong.",
    zh: "依次训练各个成员，每一轮都更重视上一轮分错的样本。",
  },
  parameters: {
    nEstimators: {
      label: { en: "Rounds", zh: "轮数" },
      help: { en: "Each adds one member.", zh: "每轮增加一个成员。" },
    },
    sampling: {
      label: { en: "Weights act by", zh: "权重的用法" },
      help: { en: "How a member learns which rows matter.", zh: "如何让成员重视权重大的样本。" },
      choices: {
        reweight: { en: "Reweighting", zh: "重赋权" },
        resample: { en: "Resampling", zh: "重采样" },
      },
    },
    loss: {
      label: { en: "Loss", zh: "损失" },
      help: { en: "How a miss counts, beside the largest.", zh: "如何由相对误差得到损失。" },
      choices: {
        linear: { en: "Linear", zh: "线性" },
        square: { en: "Square", zh: "平方" },
        exponential: { en: "Exponential", zh: "指数" },
      },
    },
    learningRate: {
      label: { en: "Learning rate", zh: "学习率" },
      help: { en: "It multiplies each member's α.", zh: "每个成员的 α 都乘以它。" },
    },
    samples,
    estimator,
  },
};

export const randomForest: AlgorithmText<"random-forest"> = {
  name: { en: "Random forest", zh: "随机森林" },
  family: "ensembles",
  summary: {
    en: "Bags trees whose nodes each choose among a few random features.",
    zh: "对决策树做装袋，且每个结点只在随机选出的少数特征中挑选。",
  },
  parameters: {
    ...forest,
    variant: {
      label: { en: "Nodes split on", zh: "结点划分依据" },
      help: { en: "Combinations give slanting cuts.", zh: "线性组合能得到斜的分界线。" },
      choices: {
        "forest-ri": { en: "Features (Forest-RI)", zh: "单个特征（Forest-RI）" },
        "forest-rc": { en: "Combinations (Forest-RC)", zh: "线性组合（Forest-RC）" },
      },
    },
    nCombined: {
      label: { en: "Features in each, L", zh: "每个组合的特征数 L" },
      help: {
        en: "Each gets a coefficient from −1 to 1.",
        zh: "各自的系数在 −1 到 1 之间随机选取。",
      },
    },
  },
};

export const extraTrees: AlgorithmText<"extra-trees"> = {
  name: { en: "Extra trees", zh: "极端随机树" },
  family: "ensembles",
  summary: {
    en: "A forest whose nodes take the best of a few random cuts.",
    zh: "每个结点随机取若干划分点，选其中最好的一个，由这样的树组成森林。",
  },
  parameters: forest,
};

export const oneVsRest: AlgorithmText<"one-vs-rest"> = {
  name: { en: "One against the rest", zh: "一对其余（OvR）" },
  family: "many-classes",
  summary: {
    en: "Trains a member to tell each class from all the others.",
    zh: "为每个类别训练一个成员，把它与其余所有类别分开。",
  },
  parameters: { voting, estimator },
};

export const oneVsOne: AlgorithmText<"one-vs-one"> = {
  name: { en: "One against one", zh: "一对一（OvO）" },
  family: "many-classes",
  summary: {
    en: "Trains a member for each pair of classes, and lets them vote.",
    zh: "为每一对类别训练一个成员，再由它们投票。",
  },
  parameters: { voting, estimator },
};

export const outputCode: AlgorithmText<"output-code"> = {
  name: { en: "Error-correcting codes", zh: "纠错输出码（ECOC）" },
  family: "many-classes",
  summary: {
    en: "Gives each class a code word, learns each bit, and picks the nearest word.",
    zh: "给每个类别一个码字，逐位学习，再选最接近的码字。",
  },
  parameters: {
    codeSize: {
      label: { en: "Bits for each class", zh: "码长与类别数之比" },
      help: { en: "Longer words survive more wrong bits.", zh: "码字越长，能纠正的错误越多。" },
      choices: { auto: { en: "Automatic", zh: "自动" } },
    },
    voting,
    estimator,
  },
};
