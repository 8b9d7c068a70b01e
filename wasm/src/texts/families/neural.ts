import type { AlgorithmText } from "../algorithm-text.js";

const shared = {
  maxIter: {
    label: { en: "Most epochs", zh: "最大轮数" },
    help: { en: "An epoch is one pass over the rows.", zh: "把所有样本过一遍为一轮。" },
  },
  shuffle: {
    label: { en: "Shuffle the rows", zh: "打乱样本顺序" },
    help: { en: "Otherwise each epoch goes in the table’s order.", zh: "否则每轮都按表中的顺序。" },
  },
};

const rate = {
  label: { en: "Learning rate", zh: "学习率" },
  help: { en: "The size of each move of the weights.", zh: "每次调整权重的步长。" },
};

export const perceptron: AlgorithmText<"perceptron"> = {
  name: { en: "Perceptron", zh: "感知机" },
  family: "neural",
  summary: {
    en: "Nudges a line towards each row that it gets wrong.",
    zh: "每遇到一个分错的样本，就把分界线朝它挪一步。",
  },
  parameters: {
    ...shared,
    eta0: rate,
    initialWeights: {
      label: { en: "Starting weights", zh: "初始权重" },
      help: { en: "One for each feature, then the bias.", zh: "每个特征一个，最后是偏置。" },
      none: { en: "all 0", zh: "全为 0" },
    },
  },
};

export const mlp: AlgorithmText<"mlp"> = {
  name: { en: "Multilayer perceptron", zh: "多层感知机" },
  family: "neural",
  summary: {
    en: "Layers of neurons, trained by passing the error backwards.",
    zh: "由多层神经元组成，用误差反向传播训练。",
  },
  parameters: {
    ...shared,
    hiddenLayerSizes: {
      label: { en: "Hidden layers", zh: "隐藏层" },
      help: { en: "The neurons in each, such as 8, 8.", zh: "每层的神经元数，如 8, 8。" },
      none: { en: "none", zh: "无" },
    },
    activation: {
      label: { en: "Activation", zh: "激活函数" },
      help: { en: "What a neuron does to its weighted sum.", zh: "神经元如何变换它的加权和。" },
      choices: {
        relu: { en: "ReLU", zh: "ReLU" },
        tanh: { en: "tanh", zh: "tanh" },
        logistic: { en: "Sigmoid", zh: "Sigmoid" },
        identity: { en: "None (linear)", zh: "无（线性）" },
      },
    },
    learningRateInit: rate,
    solver: {
      label: { en: "Optimiser", zh: "优化器" },
      help: { en: "How a gradient becomes a move.", zh: "如何由梯度得到权重的改变量。" },
      choices: {
        adam: { en: "Adam", zh: "Adam" },
        sgd: { en: "Gradient descent", zh: "随机梯度下降" },
      },
    },
    momentum: {
      label: { en: "Momentum", zh: "动量" },
      help: { en: "The share of the last move that carries on.", zh: "上一步的改变量保留多少。" },
    },
    alpha: {
      label: { en: "L2 penalty, α", zh: "L2 正则化系数 α" },
      help: { en: "Higher gives smaller weights.", zh: "越大，权重越小。" },
    },
    batchSize: {
      label: { en: "Batch size", zh: "批大小" },
      help: { en: "The rows behind each move.", zh: "每次更新用多少个样本。" },
      choices: { auto: { en: "A tenth, from 8 to 200", zh: "样本数的十分之一（8–200）" } },
    },
    loss: {
      label: { en: "Loss", zh: "损失函数" },
      help: { en: "What training makes small.", zh: "训练要使之变小的量。" },
      choices: {
        log_loss: { en: "Cross-entropy", zh: "交叉熵" },
        squared_error: { en: "Squared error", zh: "平方误差" },
      },
    },
    validationFraction: {
      label: { en: "Share held out", zh: "验证集比例" },
      help: {
        en: "These rows get a loss curve, and do not train.",
        zh: "这些样本不参与训练，只用来画损失曲线。",
      },
    },
    tol: {
      label: { en: "Tolerance", zh: "容差" },
      help: {
        en: "It stops after 25 epochs that each gain less.",
        zh: "连续 25 轮的改善都小于它就停止。",
      },
    },
    initialWeights: {
      label: { en: "Starting weights", zh: "初始权重" },
      help: {
        en: "Layer by layer: each input’s weights, then the biases.",
        zh: "逐层列出：先是每个输入的各权重，再是各偏置。",
      },
      none: { en: "at random", zh: "随机" },
    },
  },
};
