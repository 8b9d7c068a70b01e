// A table of images has a column for each pixel, named by its place: r1c1, r1c2 and so on.
import type { Column, Table } from "goldpan";

import type { Size } from "../base/use-size.js";

export function pixelNames({ width, height }: Size): string[] {
  return Array.from(
    { length: width * height },
    (_, pixel) => `r${Math.floor(pixel / width) + 1}c${(pixel % width) + 1}`,
  );
}

/** `greys` has one image after another, each row by row. */
export function imageTable(greys: ArrayLike<number>, size: Size): Table {
  const names = pixelNames(size);
  const rowCount = greys.length / names.length;
  const columns = names.map((name, pixel): Column => {
    const values = new Float64Array(rowCount).map((_, row) => greys[row * names.length + pixel]);
    return { name, kind: "numeric", values };
  });
  return { rowCount, columns, notes: [] };
}

/** Undefined unless the table starts with the pixels of images. */
export function imageSizeOf({ columns }: Table): Size | undefined {
  const pixels = columns.filter(({ name, kind }) => kind === "numeric" && /^r\d+c\d+$/.test(name));
  const [height = 0, width = 0] = pixels.at(-1)?.name.match(/\d+/g)?.map(Number) ?? [];
  if (height < 2 || width * height !== pixels.length) return undefined;
  const isInOrder = pixelNames({ width, height }).every((name, i) => name === columns[i].name);
  return isInOrder ? { width, height } : undefined;
}
