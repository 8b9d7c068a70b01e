import type { NetworkNodeSource } from "../../models/network.js";

export type Position = NonNullable<NetworkNodeSource["position"]>;

/** A damaged position is no reason to refuse a network. */
export function positionAt(x: number, y: number): Position | undefined {
  return Number.isFinite(x) && Number.isFinite(y) ? { x, y } : undefined;
}

/** BIF and XMLBIF share the property `position = (73, 165)`. */
export function positionAmong(properties: readonly string[]): Position | undefined {
  const match = properties
    .map((property) => /^position\s*=\s*\(([^,]+),([^)]+)\)/i.exec(property))
    .find((found) => found !== null);
  return match && positionAt(Number(match[1]), Number(match[2]));
}

/** Turns a drawing upside down in its place, so that turning it twice changes nothing. */
export function flipped<Node extends NetworkNodeSource>(nodes: readonly Node[]): Node[] {
  const ys = nodes.flatMap(({ position }) => position?.y ?? []);
  const mirror = Math.min(...ys) + Math.max(...ys);
  return nodes.map((node) =>
    node.position ? { ...node, position: { ...node.position, y: mirror - node.position.y } } : node,
  );
}
