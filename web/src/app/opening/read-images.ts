import { greatest, group } from "d3-array";
import { GoldpanError, limits, type Phrase, type Table } from "goldpan";

import type { Size } from "../../base/use-size.js";
import { imageTable } from "../../datasets/images.js";
import { UnusableFile } from "../../state/saved-file.js";

/** A larger image is shrunk to this many pixels on its longer side. */
const LONGEST_SIDE = 64;
const FEWEST_IMAGES = 4;
/** Raw grey bytes, named by their count, height and width: faces-400x64x64.u8 */
const RAW_NAME = /(\d+)x(\d+)x(\d+)\.u8$/i;

const texts = {
  tooFew: {
    en: `Completing images takes at least ${FEWEST_IMAGES} of them, each at least 2 pixels high. Drop or pick them all at once.`,
    zh: `图像补全至少需要 ${FEWEST_IMAGES} 张图像，每张至少 2 像素高。请一次拖入或选择全部图像。`,
  },
  unreadable: (name: string): Phrase => ({
    en: `${name} is not an image that this browser can read.`,
    zh: `浏览器无法读取图像 ${name}。`,
  }),
};

export function isImageFile({ name, type }: File): boolean {
  return type.startsWith("image/") || RAW_NAME.test(name);
}

function checkSize(count: number, { width, height }: Size): void {
  const size = count * width * height;
  if (count < FEWEST_IMAGES || height < 2 || size === 0) throw new UnusableFile(texts.tooFew);
  if (size > limits.cells)
    throw new GoldpanError({
      code: "too-large",
      details: { limit: "cells", size, most: limits.cells },
    });
}

async function readRaw(file: File, [count, height, width]: number[]): Promise<Table> {
  checkSize(count, { width, height });
  if (file.size !== count * height * width) throw new UnusableFile(texts.unreadable(file.name));
  return imageTable(new Uint8Array(await file.arrayBuffer()), { width, height });
}

function decode(file: File): Promise<ImageBitmap> {
  return createImageBitmap(file).catch(() => {
    throw new UnusableFile(texts.unreadable(file.name));
  });
}

async function usualSizeOf(files: readonly File[]): Promise<Size> {
  const sizes: number[][] = [];
  for (const file of files) {
    const image = await decode(file);
    const shrink = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    sizes.push([image.width, image.height].map((side) => Math.ceil(side * shrink)));
    image.close();
  }
  const [[width, height]] = greatest(group(sizes, String).values(), ({ length }) => length) ?? [
    [0, 0],
  ];
  return { width, height };
}

/** In grey, in the order of their names, and all of the commonest shape among them. */
export async function readImages(files: readonly File[]): Promise<Table> {
  const raw = RAW_NAME.exec(files[0].name);
  if (raw) return readRaw(files[0], raw.slice(1).map(Number));
  const sorted = [...files].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const { width, height } = await usualSizeOf(sorted);
  checkSize(sorted.length, { width, height });
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new UnusableFile(texts.unreadable(sorted[0].name));
  context.imageSmoothingQuality = "high";
  context.fillStyle = "white";
  const greys = new Uint8ClampedArray(sorted.length * width * height);
  let next = 0;
  for (const file of sorted) {
    const image = await decode(file);
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
    image.close();
    const { data } = context.getImageData(0, 0, width, height);
    for (let at = 0; at < data.length; at += 4)
      greys[next++] = 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2];
  }
  return imageTable(greys, { width, height });
}
