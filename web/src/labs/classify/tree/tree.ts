import { maxIndex, sum } from "d3-array";
import { findColumn, type Column, type Step, type TreeStructure } from "goldpan";

import type { Namer } from "../../../datasets/names.js";
import { formatCount, formatValue } from "../../../texts/format.js";
import type { Fit } from "../classify-lab.js";

export interface Test {
  feature: number;
  threshold: number;
  levels: Int32Array;
}

/** A fitted tree, as far as it had grown by some step. */
export class Tree {
  /** Nodes are numbered as they are made, so those that exist are the first so many. */
  readonly nodeCount: number;
  private readonly parents: Int32Array;

  constructor(
    readonly fit: Fit,
    private readonly arrays: TreeStructure,
    stepsSoFar?: readonly Step[],
  ) {
    const splitCount = stepsSoFar?.filter(({ code }) => code === "tree.split").length;
    this.nodeCount = splitCount === undefined ? arrays.features.length : 1 + 2 * splitCount;
    this.parents = new Int32Array(arrays.features.length).fill(-1);
    arrays.firstChildren.forEach((child, node) => {
      if (child >= 0) this.parents.fill(node, child, child + 2);
    });
  }

  /** "Yes" first. */
  childrenOf(node: number): number[] {
    const first = this.arrays.firstChildren[node];
    return first >= 0 && first < this.nodeCount ? [first, first + 1] : [];
  }

  /** From the root. */
  pathTo(node: number): number[] {
    const path = [];
    for (let at = node; at >= 0; at = this.parents[at]) path.push(at);
    return path.reverse();
  }

  /** The tests on the way from the root, each with the answer that leads on to this node. */
  conditionsFor(node: number): { test: Test; answer: boolean }[] {
    return this.pathTo(node)
      .slice(1)
      .map((child) => {
        const parent = this.parents[child];
        return { test: this.testOf(parent), answer: child === this.childrenOf(parent)[0] };
      });
  }

  countsOf(node: number): Float64Array {
    const { counts, classCount } = this.arrays;
    return counts.subarray(node * classCount, (node + 1) * classCount);
  }

  labelOf(node: number): number {
    return maxIndex(this.countsOf(node));
  }

  confidenceOf(node: number): number {
    return this.countsOf(node)[this.labelOf(node)] / sum(this.countsOf(node));
  }

  impurityOf(node: number): number {
    return this.arrays.impurities[node];
  }

  rowsOf(node: number): Int32Array {
    const { rows, rowStarts, rowCounts } = this.arrays;
    return rows.subarray(rowStarts[node], rowStarts[node] + rowCounts[node]);
  }

  testOf(node: number): Test {
    const { features, thresholds, levels, levelStarts, levelCounts } = this.arrays;
    const listed = levels.subarray(levelStarts[node], levelStarts[node] + levelCounts[node]);
    return { feature: features[node], threshold: thresholds[node], levels: listed };
  }

  columnOf({ feature }: Test): Column {
    const { job, model } = this.fit;
    return findColumn(job.scene.table, model.features[feature].name) ?? job.scene.x.column;
  }

  /** The two lines on a node's card. */
  captionOf(node: number, nameOf: Namer): [string, string] {
    if (this.childrenOf(node).length > 0) return this.describe(this.testOf(node), nameOf);
    const counts = this.countsOf(node);
    const tally = counts.length <= 4 ? counts.join(":") : formatCount(sum(counts));
    return [nameOf(this.fit.model.classes[this.labelOf(node)]), tally];
  }

  /** The feature's name, and the condition on it: ["income", "≤ 97.5"]. */
  describe(test: Test, nameOf: Namer, holds = true): [string, string] {
    const column = this.columnOf(test);
    const values = column.kind === "numeric" ? [test.threshold] : [...test.levels];
    const listed = values.map((value) => formatValue(column, value, nameOf)).join(", ");
    const signs = column.kind === "numeric" ? "≤>" : values.length === 1 ? "=≠" : "∈∉";
    return [
      nameOf(column.name),
      `${signs[holds ? 0 : 1]} ${values.length > 1 ? `{${listed}}` : listed}`,
    ];
  }
}

export function treeOf(fit: Fit | undefined, step: number | null): Tree | undefined {
  if (fit?.model.structure.kind !== "tree") return undefined;
  const steps = fit.model.steps ?? [];
  return new Tree(
    fit,
    fit.model.structure,
    step === null || step >= steps.length ? undefined : steps.slice(0, step + 1),
  );
}

export function candidatesOf({
  features,
  thresholds,
  levels,
  levelCounts,
}: Extract<Step, { code: "tree.split" }>["details"]): Test[] {
  let end = 0;
  return Array.from(features, (feature, index) => {
    end += levelCounts[index];
    return {
      feature,
      threshold: thresholds[index],
      levels: levels.subarray(end - levelCounts[index], end),
    };
  });
}
