import type { NetworkNodeSource } from "../../models/network.js";

/** Only a file with this remark is unescaped, so that other programs' names are never changed. */
export const ESCAPE_REMARK = "Goldpan wrote _xHHHH_ in a name for the character U+HHHH.";

const EMPTY_NAME = "_x_";

/** The characters that would be mistaken for an escape. */
const LIKE_AN_ESCAPE = /_(?=x[\dA-F]{4})|^_(?=x_$)/;

export type Rename = (name: string) => string;

export interface Naming {
  node: Rename;
  state: Rename;
}

/** Escapes, as SQL/XML does in identifiers, each UTF-16 unit of whatever matches. */
export function escaping(forbidden: RegExp): Rename {
  const pattern = new RegExp(`${forbidden.source}|${LIKE_AN_ESCAPE.source}`, "gu");
  const escape = (unit: string): string =>
    `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
  return (name) => name.replace(pattern, (text) => text.replace(/[^]/g, escape)) || EMPTY_NAME;
}

export function unescaped(name: string): string {
  if (name === EMPTY_NAME) return "";
  return name.replace(/_x([\dA-F]{4})_/g, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

export function renamed<Node extends NetworkNodeSource>(node: Node, naming: Naming): Node {
  return {
    ...node,
    name: naming.node(node.name),
    states: node.states.map(naming.state),
    parents: node.parents.map(naming.node),
  };
}

/** An escaped name as people read it, safe in a comment or between quotes. */
export function labelOf(name: string): string {
  return unescaped(name).replace(/[\p{C}\s"\\\uFFFD]/gu, " ");
}
