import type { NetworkNodeSource } from "../../models/network.js";
import { renamed } from "../network/names.js";
import { positionAt, type Position } from "../network/positions.js";
import type { Tag } from "../network/xml.js";

function drawingsIn(root: Tag): Tag[] {
  return root.all("extensions").flatMap((extensions) => extensions.all("genie"));
}

/** By id, for the main drawing alone: submodels have coordinates of their own. */
export function positionsIn(root: Tag): Map<string | undefined, Position | undefined> {
  const shapes = drawingsIn(root).flatMap((drawing) => drawing.all("node"));
  return new Map(
    shapes.map((shape) => {
      const box = shape.all("position").flatMap(({ words }) => words.map(Number));
      const [left, top, right, bottom] = box;
      return [shape.attribute("id"), positionAt((left + right) / 2, (top + bottom) / 2)];
    }),
  );
}

function shapesIn(drawing: Tag): Tag[] {
  return [...drawing.all("node"), ...drawing.all("submodel").flatMap(shapesIn)];
}

/** Gives nodes the names that GeNIe shows in place of their ids, unless two would be alike. */
export function captioned(nodes: NetworkNodeSource[], root: Tag): NetworkNodeSource[] {
  const shapes = drawingsIn(root).flatMap(shapesIn);
  const captions = new Map(
    shapes.map((shape) => [shape.attribute("id"), shape.all("name").at(0)?.text]),
  );
  const captionOf = (id: string): string => captions.get(id) || id;
  const result = nodes.map((node) => renamed(node, { node: captionOf, state: (state) => state }));
  return new Set(result.map(({ name }) => name)).size === nodes.length ? result : nodes;
}
