import type { Phrase } from "goldpan";

export const mlpTexts = {
  figure: { en: "The network", zh: "网络结构" },
  loss: { en: "Loss", zh: "损失" },
  epoch: { en: "Epoch", zh: "轮数" },
  heldOut: { en: "Held out", zh: "验证集" },
  neuron: { en: "Neuron", zh: "神经元" },
  net: { en: "Sum", zh: "加权和" },
  output: { en: "Output", zh: "输出" },
  enlarged: {
    en: "One neuron's output: blue where it is low, and orange where it is high.",
    zh: "单个神经元的输出：蓝色表示低，橙色表示高。",
  },
  legend: {
    en: "Each square is a neuron's output over the plot. Orange is positive and blue is negative; a thicker line is a larger weight. Point at a neuron to enlarge it, or press play to watch them learn.",
    zh: "每个方块是一个神经元在整个图上的输出。橙色为正，蓝色为负；线越粗，权重越大。指向神经元可以放大查看，点击播放可以观看学习过程。",
  },
  backward: {
    en: "δ is the loss's slope along a neuron's sum. Each weight into it has the gradient δ × its input.",
    zh: "δ 是损失对神经元加权和的偏导数，连入它的每个权重的梯度等于 δ × 对应的输入。",
  },
  supposing: (name: string): Phrase => ({
    en: `The backward pass supposes that the true class is ${name}. Point at a row to use its own.`,
    zh: `反向传播假设真实类别是${name}。指向某个样本则使用它自己的类别。`,
  }),
  perUnit: {
    en: "The output is the standardised target, and δ is for an output that is 1 too high. Point at a row for its own error.",
    zh: "输出是标准化后的目标值，δ 按输出偏高 1 计算。指向某个样本则使用它自己的误差。",
  },
};
