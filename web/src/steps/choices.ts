// The steps that choose among things, as questions. A question's options and answer are read off the
// step's own explanation, so the two cannot disagree.
import { sort } from "d3-array";
import type { Phrase, Step, StepCode } from "goldpan";

import { type Explanation, type Grid, type GridCell, textOf } from "./explanation.js";

export interface Choice {
  question: Phrase;
  /** In an order that gives nothing away. Each side of a tie is right. */
  options: { text: string; isRight: boolean }[];
}

interface Candidate {
  text: string;
  /** As it is shown. Those that read the same are tied. */
  score: string;
  isChosen: boolean;
}

type Say = (phrase: Phrase) => string;
type Asker = (
  step: Step,
  grid: Grid | undefined,
  t: Say,
) => { question: Phrase; candidates: Candidate[] };

const MOST_OPTIONS = 6;

const isMarked = (cell: GridCell): boolean => typeof cell !== "string" && cell.isMarked === true;

/** Each line of the step's table is a candidate, with its score last. */
function amongLines(en: string, zh: string): Asker {
  return (_, grid) => ({
    question: { en, zh },
    candidates: (grid?.lines ?? []).map(({ cells, isMarked: isChosen = false }) => ({
      text: textOf(cells[0]),
      score: textOf(cells[cells.length - 1]),
      isChosen,
    })),
  });
}

/** Each cell of the step's table is a candidate, named by its line and column. */
function amongCells(en: string, zh: string, name: (line: string, column: string) => string): Asker {
  return (_, grid) => ({
    question: { en, zh },
    candidates: (grid?.lines ?? []).flatMap(({ cells: [line, ...cells] }) =>
      cells.flatMap((cell, column) =>
        /\d/.test(textOf(cell))
          ? {
              text: name(textOf(line), textOf(grid?.head[column + 1] ?? "")),
              score: textOf(cell),
              isChosen: isMarked(cell),
            }
          : [],
      ),
    ),
  });
}

/** Of rows by centres, it asks about the row whose nearest two are the closest call. */
const nearestCenter: Asker = (_, grid) => {
  const gapOf = (cells: GridCell[]): number => {
    const [first, second] = sort(cells.slice(1).map((cell) => Number(textOf(cell))));
    return second - first;
  };
  const [name = "", ...cells] =
    sort(grid?.lines ?? [], (line) => gapOf(line.cells)).at(0)?.cells ?? [];
  return {
    question: {
      en: `Which centre will row ${textOf(name)} go to?`,
      zh: `样本 ${textOf(name)} 会分给哪个中心？`,
    },
    candidates: cells.map((cell, column) => ({
      text: textOf(grid?.head[column + 1] ?? ""),
      score: textOf(cell),
      isChosen: isMarked(cell),
    })),
  };
};

function yesOrNo(question: Phrase, isYes: boolean, t: Say): ReturnType<Asker> {
  const words = [t({ en: "Yes", zh: "会" }), t({ en: "No", zh: "不会" })];
  return {
    question,
    candidates: words.map((text, place) => ({
      text,
      score: text,
      isChosen: isYes === (place === 0),
    })),
  };
}

const pruning: Asker = ({ code, details }, _, t) =>
  yesOrNo(
    { en: "Will the next branch that is weighed be pruned?", zh: "下一个被考察的分支会被剪掉吗？" },
    code === "tree.prune" ? details.pruned : code === "tree.estimate" && details.action !== "keep",
    t,
  );

const arcs = amongLines("Which change of arcs comes next?", "下一步会对边做哪个改动？");

const swaps = amongCells(
  "Which swap comes next?",
  "下一步会做哪个交换？",
  (line, column) => `${line} ↔ ${column}`,
);

const ASKERS: Partial<Record<StepCode, Asker>> = {
  "tree.split": amongLines("Which split will the next node take?", "下一个结点会选哪个划分？"),
  "tree.prune": pruning,
  "tree.estimate": pruning,
  "one-r.choose": amongLines("Which feature will be kept?", "会保留哪个特征？"),
  "rules.grow": amongLines("Which condition will the rule take?", "规则会加入哪个条件？"),
  "rules.prune": amongLines("Which version of the rule will be kept?", "会保留规则的哪个版本？"),
  "rules.revise": amongLines("Which version of the rule will be kept?", "会保留规则的哪个版本？"),
  "rules.simplify": amongLines("Which version of the rule will be kept?", "会保留规则的哪个版本？"),
  "knn.vote": amongLines("Which class will win the vote?", "哪个类别会赢得投票？"),
  "ridge.choose": amongLines("Which α will be chosen?", "会选中哪个 α？"),
  "learning.climb": arcs,
  "learning.k2": arcs,
  "learning.tan": arcs,
  "k-means.assign": nearestCenter,
  "fuzzy.share": nearestCenter,
  "pam.assign": nearestCenter,
  "pam.build": amongCells(
    "Which row will be the next medoid?",
    "哪个样本会成为下一个中心点？",
    String,
  ),
  "pam.swap": (step, grid, t) => {
    const medoids = grid?.head.slice(1).map(textOf) ?? [];
    const lines = grid?.lines.filter(({ cells }) => !medoids.includes(textOf(cells[0]))) ?? [];
    return swaps(step, grid && { ...grid, lines }, t);
  },
  "agnes.merge": amongCells(
    "Which two will merge next?",
    "下一步会合并哪两个簇？",
    (line, column) => `${column} + ${line}`,
  ),
  "diana.move": amongLines("Which row will join the splinter group?", "哪个样本会加入分裂组？"),
  "cobweb.place": amongLines("What will be done with the next row?", "下一个样本会怎样处理？"),
  "optics.visit": amongLines(
    "After the next visit, which row will be first in line?",
    "下一次访问之后，哪个样本排在最前？",
  ),
  "dbscan.visit": ({ code, details }, _, t) => {
    const [row, isGrowing] =
      code === "dbscan.visit"
        ? [details.row + 1, details.starts || details.joined.length > 0]
        : [0, false];
    return yesOrNo(
      {
        en: `Row ${row} is next. Will it bring new rows into a cluster?`,
        zh: `下一个是第 ${row} 行。它会把新的样本带入某个簇吗？`,
      },
      isGrowing,
      t,
    );
  },
};

export function isChoice({ code }: Step): boolean {
  return code in ASKERS;
}

/** Undefined if there was nothing to choose between, or the table is too large for its candidates to be recorded. */
export function choiceIn(step: Step, { blocks }: Explanation, t: Say): Choice | undefined {
  const grids = blocks.flatMap((block) => ("grid" in block ? block.grid : []));
  const marked = grids.find(({ lines }) =>
    lines.some((line) => line.isMarked === true || line.cells.some(isMarked)),
  );
  const asked = ASKERS[step.code]?.(step, marked, t);
  const chosen = asked?.candidates.find(({ isChosen }) => isChosen);
  if (!asked || !chosen) return undefined;
  // The closest calls, so that the answer does not stand out.
  const valueOf = ({ score }: Candidate): number => Number.parseFloat(score.replace("−", "-")) || 0;
  const rivals = sort(
    asked.candidates.filter(
      (candidate) => candidate !== chosen && !/^[–—]?$/.test(candidate.score),
    ),
    (candidate) => Math.abs(valueOf(candidate) - valueOf(chosen)),
  ).slice(0, MOST_OPTIONS - 1);
  const options = [chosen, ...rivals].map(({ text, score }) => ({
    text,
    isRight: score === chosen.score,
  }));
  const padded = (text: string): string =>
    text.replace(/\d+\.?\d*/g, (number) => Number(number).toFixed(6).padStart(20, "0"));
  return rivals.length > 0
    ? { question: asked.question, options: sort(options, ({ text }) => padded(text)) }
    : undefined;
}
