import { sceneOf } from "../../web/src/labs/table/scene.js";

/** As the page would show this table, with every feature in use. */
export function sceneOn(table, target, lab = "classify") {
  const roles = { target, x: null, y: null, features: "all", without: [], also: [] };
  return sceneOf({ kind: "own", name: "mine", table }, table, roles, { lab, readsCounts: false });
}
