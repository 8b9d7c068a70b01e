import type { Phrase } from "goldpan";

export const editTexts = {
  newName: { en: "My network", zh: "我的网络" },
  firstStates: [
    { en: "yes", zh: "是" },
    { en: "no", zh: "否" },
  ],
  newState: (number: number): Phrase => ({ en: `state ${number}`, zh: `状态 ${number}` }),

  structure: { en: "Name, states and parents", zh: "名称、状态与父结点" },
  name: { en: "Name", zh: "名称" },
  states: { en: "States", zh: "状态" },
  state: (number: number): Phrase => ({ en: `State ${number}`, zh: `第 ${number} 个状态` }),
  addState: { en: "Add a state", zh: "添加状态" },
  parents: { en: "Parents", zh: "父结点" },
  addParent: { en: "Add a parent…", zh: "添加父结点…" },
  addNode: { en: "Add a node", zh: "添加结点" },
  removeNode: { en: "Delete this node", zh: "删除此结点" },
  remove: (name: string): Phrase => ({ en: `Remove ${name}`, zh: `移除 ${name}` }),

  table: { en: "Conditional probabilities", zh: "条件概率表" },
  tableHelp: {
    en: "Type 0.25, 1/4 or 25%, or paste cells. The rest of the row adjusts.",
    zh: "可输入 0.25、1/4 或 25%，也可粘贴单元格。同一行的其余各项会自动调整。",
  },
  earlierRows: { en: "Earlier rows", zh: "上一页" },
  laterRows: { en: "Later rows", zh: "下一页" },

  lastNode: { en: "A network needs at least one node.", zh: "网络至少要有一个结点。" },
  nameEmpty: { en: "A name cannot be empty.", zh: "名称不能为空。" },
  nameTaken: (name: string): Phrase => ({
    en: `The name “${name}” is taken.`,
    zh: `名称“${name}”已被使用。`,
  }),
  arcRefused: (cause: Phrase): Phrase => ({
    en: `That arc was not added. ${cause.en}`,
    zh: `未能添加这条边。${cause.zh}`,
  }),
  tableTooLarge: (most: string): Phrase => ({
    en: `That would give a table more than ${most} entries, so it was not done.`,
    zh: `这会使概率表超过 ${most} 项，因此未执行。`,
  }),
  notAShare: (row: number): Phrase => ({
    en: `The table is unchanged: row ${row} needs numbers from 0 to 1, such as 0.25, 1/4 or 25%.`,
    zh: `概率表未改动：第 ${row} 行需要 0 到 1 之间的数，例如 0.25、1/4 或 25%。`,
  }),
  badSum: (row: number, total: string): Phrase => ({
    en: `The table is unchanged: row ${row} would add up to ${total}, not 1.`,
    zh: `概率表未改动：第 ${row} 行的总和将是 ${total}，而不是 1。`,
  }),
  tooManyRows: (count: number, room: number): Phrase => ({
    en: `The table is unchanged: ${count} rows were pasted where there is room for ${room}.`,
    zh: `概率表未改动：粘贴了 ${count} 行，但此处只能容纳 ${room} 行。`,
  }),
  tooManyCells: (count: number, room: number): Phrase => ({
    en: `The table is unchanged: a row has ${count} numbers where there is room for ${room}.`,
    zh: `概率表未改动：某一行有 ${count} 个数，但此处只能容纳 ${room} 个。`,
  }),

  order: { en: "1. Order the variables", zh: "1. 给变量排序" },
  orderHelp: {
    en: "Any order gives a right network. Causes before effects gives the fewest arcs.",
    zh: "任何顺序都能得到正确的网络；原因在前、结果在后时，所需的边最少。",
  },
  earlier: (name: string): Phrase => ({ en: `Move ${name} earlier`, zh: `将 ${name} 前移` }),
  later: (name: string): Phrase => ({ en: `Move ${name} later`, zh: `将 ${name} 后移` }),
  keep: { en: "2. Keep the earlier ones that matter", zh: "2. 保留有直接影响的靠前变量" },
  keepHelp: (name: string): Phrase => ({
    en: `Tick the fewest that leave the others nothing more to tell about “${name}”.`,
    zh: `勾选尽量少的变量，使得已知它们之后，其余变量对“${name}”不再提供任何信息。`,
  }),
  isFirst: (name: string): Phrase => ({
    en: `“${name}” comes first, so it has nothing to depend on.`,
    zh: `“${name}”排在最前面，不依赖任何变量。`,
  }),
  isLater: (name: string): Phrase => ({
    en: `${name} (comes later: untick it, or move it)`,
    zh: `${name}（排在后面：请取消勾选或调整顺序）`,
  }),
  nextVariable: { en: "Next variable", zh: "下一个变量" },
  fill: { en: "3. Fill in its table", zh: "3. 填写概率表" },
  saving: (needed: string, whole: string): Phrase => ({
    en: `Free numbers in the tables: ${needed}. The whole joint distribution would take ${whole}.`,
    zh: `各概率表共有 ${needed} 个独立参数，而完整的联合分布需要 ${whole} 个。`,
  }),
};
