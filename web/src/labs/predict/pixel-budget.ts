import type { Size } from "../../base/use-size.js";
import type { Fit } from "./fit.js";

const FEWEST_PIXELS = 1500;
/** A drag gets a picture of up to so many pixels, and a sharp one when it pauses. */
const QUICK = { pixels: 60_000, milliseconds: 7 };
const SHARP = { pixels: 1_500_000, milliseconds: 1500 };
/** Rows times features times pixels, for a model that has not been timed yet. */
const FIRST_EFFORT = 3e8;

/** Their pictures cost by the leaf, so fewer pixels would save nothing. */
function paintsInTiles({ model: { structure } }: Fit): boolean {
  const { kind } = structure.kind === "ensemble" ? structure.members[0].structure : structure;
  const isMedian = structure.kind === "ensemble" && structure.combination === "median";
  return (kind === "tree" || kind === "rules") && !isMedian;
}

/** Sizes a model's pictures by how long its last one took. */
export class PixelBudget {
  private last: { subject: string; millisecondsEach: number } | undefined;

  quick(fit: Fit): number {
    return this.pixelsFor(fit, QUICK);
  }

  sharp(fit: Fit): number {
    return this.pixelsFor(fit, SHARP);
  }

  async timed<Made>(fit: Fit, { width, height }: Size, paint: () => Promise<Made>): Promise<Made> {
    const start = performance.now();
    const made = await paint();
    this.last = {
      subject: subjectOf(fit),
      millisecondsEach: (performance.now() - start) / (width * height),
    };
    return made;
  }

  private pixelsFor(fit: Fit, { pixels, milliseconds }: typeof QUICK): number {
    if (paintsInTiles(fit) || fit.job.scene.form === "curve") return pixels;
    const each = this.last?.subject === subjectOf(fit) ? this.last.millisecondsEach : undefined;
    const affordable = each
      ? Math.max(milliseconds / each, fewestFor(each))
      : FIRST_EFFORT / (fit.job.scene.table.rowCount * fit.model.features.length);
    return Math.min(pixels, Math.max(FEWEST_PIXELS, affordable));
  }
}

/** A picture is not made blocky to save the last few milliseconds. */
function fewestFor(millisecondsEach: number): number {
  return Math.min(QUICK.pixels / 4, 30 / millisecondsEach);
}

function subjectOf({ job, model }: Fit): string {
  const magnitude = Math.round(Math.log10(job.scene.table.rowCount));
  return JSON.stringify([job.algorithm, model.features.length, magnitude, model.params.metric]);
}
