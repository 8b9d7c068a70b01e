import { useState } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import type { Condition } from "../conditions.js";
import { conditionsOf, type TreeNode } from "./tree.js";

/** The node that is pointed at, which also lights its area and rows in the plot. */
export function useLitNode(): [TreeNode | undefined, (node: TreeNode | undefined) => void] {
  const { litConditions } = useApp().predict;
  const [lit, setLit] = useState<{ node: TreeNode; conditions: Condition[] }>();
  const current = lit?.conditions === litConditions.value ? lit?.node : undefined;
  const light = (node: TreeNode | undefined): void => {
    if (node === current) return;
    const next = node && { node, conditions: conditionsOf(node) };
    setLit(next);
    litConditions.value = next?.conditions;
  };
  return [current, light];
}
