import { type Export, inAnyLanguage } from "../export.js";
import { exportTexts as texts } from "../texts.js";
import { addressOf, type Snapshot, snapshotOf } from "./snapshot.js";

const FIGURES =
  ".figure, .chart, .keyed-curves, .curve-pair, .gallery, .shapes, .matrix, .column-profile";
const PNG_DENSITY = 3;
/** Safari on a phone draws nothing on a larger canvas. */
const MOST_PIXELS = 16_000_000;

async function pngOf(snapshot: Snapshot): Promise<Blob> {
  const image = Object.assign(new Image(), { src: addressOf(snapshot) });
  await image.decode();
  const density = Math.min(
    PNG_DENSITY,
    Math.sqrt(MOST_PIXELS / (snapshot.width * snapshot.height)),
  );
  const [width, height] = [snapshot.width, snapshot.height].map((side) =>
    Math.floor(density * side),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The picture is too large."))));
  });
}

/** The main picture, and each figure of the tab on show. */
export function pictureExports(page: Element, name: string): Export[] {
  const figures = [...page.querySelectorAll(`.side :is(${FIGURES})`)].filter(
    (figure) => !figure.parentElement?.closest(FIGURES),
  );
  const pictures = [...page.querySelectorAll(".picture"), ...figures];
  return pictures.flatMap((element, place): Export[] => {
    const group = place === 0 ? texts.groups.picture : texts.figure(place, figures.length);
    const stem = place === 0 ? name : `${name}-${place}`;
    return [
      {
        id: `png-${place}`,
        group,
        label: inAnyLanguage("PNG"),
        help: texts.pngHelp,
        fileName: `${stem}.png`,
        type: "image/png",
        make: () => pngOf(snapshotOf(element)),
      },
      {
        id: `svg-${place}`,
        group,
        label: inAnyLanguage("SVG"),
        help: texts.svgHelp,
        fileName: `${stem}.svg`,
        type: "image/svg+xml",
        make: () => snapshotOf(element).svg,
      },
    ];
  });
}
