import type { NoteDetails } from "../events.js";
import { en, quote, zh, type EventTexts } from "./language.js";

export const noteTexts: EventTexts<NoteDetails> = {
  "sheet-read": ({ sheet, sheets }) => ({
    en: `Of the workbook's ${sheets.length} sheets, ${quote(sheet)} was read.`,
    zh: `工作簿有 ${sheets.length} 个工作表，读取的是${quote(sheet)}。`,
  }),
  "rows-skipped": ({ rows }) => ({
    en: `Skipped as titles, units, totals or remarks: ${rows.length === 1 ? "row" : "rows"} ${en.list(rows)}.`,
    zh: `第 ${zh.list(rows)} 行被视为标题、单位、合计或备注，已跳过。`,
  }),
  "offsets-ignored": () => ({
    en: "The features' means lie far apart, so γ comes from the spread within each feature.",
    zh: "各特征的均值相差很大，因此 γ 按各特征内部的方差确定。",
  }),
  "no-header": () => ({
    en: "The first row looks like data, so the columns were given numbers for names.",
    zh: "第一行看起来是数据，因此各列以序号命名。",
  }),
  "header-assumed": () => ({
    en: "The first row was taken for the columns' names.",
    zh: "第一行被当作列名。",
  }),
  "missing-marks": ({ marks, count }) => ({
    en: `${en.count(count, "cell")} marked ${en.names(marks)} counted as missing.`,
    zh: `${count} 个标为${zh.names(marks)}的单元格被视为缺失值。`,
  }),
  "levels-merged": ({ columns }) => ({
    en: `Values that differ only in case or spacing count as one in ${en.names(columns)}.`,
    zh: `${zh.names(columns)}中仅大小写或空格不同的取值被视为同一个。`,
  }),
  "thousands-assumed": ({ columns }) => ({
    en: `Commas were read as grouping thousands in ${en.names(columns)}.`,
    zh: `${zh.names(columns)}中的逗号被视为千位分隔符。`,
  }),

  "columns-left-out": ({ columns }) => ({
    en: `Left out as identifiers or free text: ${en.names(columns)}.`,
    zh: `${zh.names(columns)}是编号或自由文本，未用作特征。`,
  }),
  "rows-unlabelled": ({ count }) => ({
    en: `${en.count(count, "row")} with no class or target took no part in training.`,
    zh: `${count} 行没有类别或目标值，未参与训练。`,
  }),
  "repeats-class": ({ columns }) => ({
    en: `The class is repeated in ${en.names(columns)}, so a model can simply read it there, and its score means nothing.`,
    zh: `${zh.names(columns)}与类别一一对应，模型可以直接从中读出答案，这样得到的成绩没有意义。`,
  }),
  "left-out-rarer": () => ({
    en: "Leaving a row out makes its own class rarer in training, so a model that leans on the classes' sizes does worse than chance.",
    zh: "留出一个样本会使它所属的类别在训练集中变少，因此依赖类别比例的模型会比随机猜测还差。",
  }),
  "fewer-folds": ({ count }) => ({
    en: `There are only ${count} rows, so each is a fold of its own.`,
    zh: `只有 ${count} 行，因此每行自成一折。`,
  }),
  "rare-class": ({ rows, folds }) => ({
    en: `The rarest class has ${en.count(rows, "row")}, so some of the ${folds} folds test none of it.`,
    zh: `最少的类别只有 ${rows} 行，所以 ${folds} 折中有些折的测试集里没有这个类别。`,
  }),
  "rows-resampled": ({ dropped, added }) => ({
    en: `Resampling dropped ${en.count(dropped, "training row")} and added ${added}.`,
    zh: `重抽样删去了 ${dropped} 个训练样本，新增了 ${added} 个。`,
  }),
  "smote-fewer-neighbors": ({ count }) =>
    count === 0
      ? {
          en: "A class of one row has no neighbours for SMOTE, so that row was copied.",
          zh: "有个类别只有一行，SMOTE 找不到近邻，因此直接复制了这一行。",
        }
      : {
          en: `A class is so small that SMOTE used ${en.count(count, "neighbour")} in place of 5.`,
          zh: `有个类别的样本太少，SMOTE 只用了 ${count} 个近邻，而不是 5 个。`,
        },
  "cells-filled": ({ columns, count }) => ({
    en: `${en.count(count, "missing cell")} took the training rows' mean or most common value, in ${en.names(columns)}.`,
    zh: `${zh.names(columns)}中的 ${count} 个缺失值已用训练数据的均值或众数填补。`,
  }),
  "cells-filled-by-median": ({ columns, count }) => ({
    en: `${en.count(count, "missing cell")} took the training rows' median or most common value, in ${en.names(columns)}.`,
    zh: `${zh.names(columns)}中的 ${count} 个缺失值已用训练数据的中位数或众数填补。`,
  }),
  "rows-incomplete": ({ count }) => ({
    en: `${en.count(count, "row")} with a missing cell took no part in training.`,
    zh: `${count} 行含有缺失值，未参与训练。`,
  }),
  "columns-encoded": ({ columns }) => ({
    en: `Each category became a column of 0s and 1s, in ${en.names(columns)}.`,
    zh: `${zh.names(columns)}已做独热编码：每个类别变成一个取 0 或 1 的列。`,
  }),
  "columns-constant": ({ columns }) => ({
    en: `There is nothing to learn from ${en.names(columns)}, where no two values differ.`,
    zh: `${zh.names(columns)}的取值没有变化，不提供任何信息。`,
  }),
  "unseen-levels": ({ column, levels }) => ({
    en: `Training never saw ${en.names(levels)} in ${quote(column)}, so they count as missing.`,
    zh: `${quote(column)}列的${zh.names(levels)}未在训练中出现，被视为缺失值。`,
  }),
  "one-class": () => ({
    en: "All training rows have one class, so that is all that the model can predict.",
    zh: "训练数据只有一个类别，模型只会预测这个类别。",
  }),

  "nothing-held-out": () => ({
    en: "The rows could not be divided into some to grow on and some to check on, so the tree is not pruned.",
    zh: "无法把样本分成训练集和验证集两部分，因此没有剪枝。",
  }),
  "boosting-perfect": ({ round }) => ({
    en: `Boosting stopped at round ${round}, whose member makes no error and so decides alone.`,
    zh: `第 ${round} 轮的基学习器没有任何错误，由它独自决定结果，提升到此结束。`,
  }),
  "boosting-at-chance": ({ round }) => ({
    en: `Boosting stopped at round ${round}, whose member did no better than chance.`,
    zh: `第 ${round} 轮的基学习器不比随机猜测好，提升到此结束。`,
  }),
  "weights-rescaled": () => ({
    en: "Weights count as numbers of rows here, so these were scaled up to a mean of 1.",
    zh: "这里的权重被视为样本个数，因此已放大到均值为 1。",
  }),
  "words-counted": ({ column, count }) => ({
    en: `${quote(column)} became counts of its ${en.count(count, "commonest word")}.`,
    zh: `${quote(column)}列已转换为最常见的 ${count} 个词的词频。`,
  }),
  "m-estimate-sums": ({ columns }) => ({
    en: `p was used as given, so a class's probabilities do not add up to 1 in ${en.names(columns)}.`,
    zh: `p 按给定值使用，因此${zh.names(columns)}在同一类别下的概率之和不等于 1。`,
  }),
  "counts-shifted": ({ columns }) => ({
    en: `Counts cannot be negative, so these were shifted to start at 0: ${en.names(columns)}.`,
    zh: `计数不能为负，因此${zh.names(columns)}已平移到从 0 开始。`,
  }),
  "cut-at-mean": ({ columns }) => ({
    en: `These are never 0, so they count as present above their means: ${en.names(columns)}.`,
    zh: `${zh.names(columns)}从不为 0，因此以高于均值表示“出现”。`,
  }),
  "more-columns-than-rows": ({ columnCount, rowCount }) => ({
    en: `With ${en.count(columnCount, "column")} for ${en.count(rowCount, "row")}, many fits are equally good. This one has the smallest weights.`,
    zh: `${rowCount} 行数据却有 ${columnCount} 列，同样好的解不止一个，这里取权重最小的。`,
  }),
  "no-support-vectors": () => ({
    en: "Every row lies within ε of one constant, so there is no support vector. Lower ε to fit more.",
    zh: "所有样本都在某个常数的 ε 范围内，因此没有支持向量。减小 ε 才能拟合更多细节。",
  }),
  "svm-slow": ({ iterations }) => ({
    en: `This took ${en.count(iterations, "update")}. Scaling the features, or a lower C, makes it far quicker.`,
    zh: `共用了 ${iterations} 次更新。缩放特征或减小 C 会快得多。`,
  }),
  "not-separable": () => ({
    en: "This kernel found no way to part the classes, so there is no hard margin. This is the soft one.",
    zh: "用这个核函数无法把类别完全分开，硬间隔不存在。这里给出的是软间隔的解。",
  }),
  "nu-lowered": ({ asked, used }) => ({
    en: `A class is too small for ν = ${asked}, so ν went down to ${used.toPrecision(3)} for it.`,
    zh: `有的类别样本太少，无法满足 ν = ${asked}，对它已降为 ${used.toPrecision(3)}。`,
  }),
  diverged: ({ epoch, rate }) => ({
    en: `Training diverged in epoch ${epoch} at a learning rate of ${rate}, and stopped with the weights from before. Lower the rate.`,
    zh: `学习率为 ${rate} 时，训练在第 ${epoch} 轮发散，已停止并保留此前的权重。请降低学习率。`,
  }),
  "no-neighbors": ({ count }) => ({
    en: `${en.count(count, "row")} had no neighbour within the radius, and got the answer of all the training rows.`,
    zh: `有 ${count} 行在半径内没有近邻，改由全部训练样本决定。`,
  }),
  "fewer-neighbors": ({ asked, used }) => ({
    en: `With only ${en.count(used, "row")}, k is ${used} and not ${asked}.`,
    zh: `只有 ${used} 行数据，因此 k 取 ${used} 而不是 ${asked}。`,
  }),
  "fewer-clusters": ({ asked, found }) => ({
    en: `These rows gave only ${en.count(found, "cluster")} of the ${asked} asked for.`,
    zh: `这些数据只能分出 ${found} 个簇，少于要求的 ${asked} 个。`,
  }),
  "distance-matrix": () => ({
    en: "This was read as the distances between its rows.",
    zh: "这张表被视为各样本之间的距离矩阵。",
  }),
  "features-standardised": () => ({
    en: "The features were standardised, as this method cannot learn from numbers so large or small.",
    zh: "这种方法无法从过大或过小的数值中学习，因此已对特征做了标准化。",
  }),
  "all-noise": () => ({
    en: "No spot is dense enough for a cluster, so every row is noise.",
    zh: "没有足够稠密的区域，所有样本都是噪声。",
  }),
  "weights-unused": () => ({
    en: "This method counts every row alike, so the weights were not used.",
    zh: "这种方法对每个样本一视同仁，没有使用权重。",
  }),
  "linkage-assumes-euclidean": () => ({
    en: "This linkage is made for Euclidean distances. Its formula was applied to these as if they were.",
    zh: "这种链接方法是为欧氏距离设计的，这里把给定的距离当作欧氏距离代入公式。",
  }),
  "covariance-floored": () => ({
    en: "A component's rows lie flat, so its covariance rests on a floor of a millionth of each column's variance.",
    zh: "有的成分的样本落在低维平面上，其协方差取了下限，即各列方差的百万分之一。",
  }),
  "columns-binned": ({ columns, binCount }) => ({
    en: `Numbers were cut into ${binCount} bins of equal width, each shown by its middle, in ${en.names(columns)}.`,
    zh: `${zh.names(columns)}已分成 ${binCount} 个等宽的区间，各以中点表示。`,
  }),
  "stopped-early": ({ iterations }) => ({
    en: `It stopped at the limit of ${en.count(iterations, "iteration")}, before it had settled.`,
    zh: `已达到 ${iterations} 次迭代的上限，此时尚未收敛。`,
  }),
  "gibbs-jumps": () => ({
    en: "Zeros in the tables could trap Gibbs sampling, so before each sweep it is offered a jump to a fresh sample.",
    zh: "概率表中的 0 可能使吉布斯采样困在部分状态中，因此每轮开始前都有机会跳到一个新样本。",
  }),
  "few-samples-count": ({ worth, samples }) => ({
    en: `Under this evidence the ${samples.toLocaleString("en")} samples are worth about ${worth}, so the estimates are rough.`,
    zh: `在这些证据下，${samples} 个样本只相当于约 ${worth} 个有效样本，因此估计较粗略。`,
  }),
  "search-on-drawn-cells": () => ({
    en: "To find the arcs, missing cells were drawn at random from their columns. The tables come from EM on the real cells.",
    zh: "搜索结构时，缺失值从所在列中随机抽取；概率表则由 EM 根据真实数据估计。",
  }),
  "nodes-hidden": ({ nodes }) => ({
    en: `With no column, these are hidden, and EM may give their states any meaning: ${en.names(nodes)}.`,
    zh: `${zh.names(nodes)}没有对应的列，被视为隐变量；EM 学到的各状态未必与其名称相符。`,
  }),
  "columns-not-nodes": ({ columns }) => ({
    en: `Left out, as the network has no such nodes: ${en.names(columns)}.`,
    zh: `网络中没有与${zh.names(columns)}同名的结点，这些列未被使用。`,
  }),
  "rows-rescaled": ({ nodes }) => ({
    en: `Rounded probabilities were rescaled to add up to 1, in ${en.names(nodes)}.`,
    zh: `${zh.names(nodes)}的概率有舍入误差，已归一化。`,
  }),
};
