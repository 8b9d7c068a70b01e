// The frame of a figure whose heights are distances: a dendrogram, or a reachability plot.
import type { ScaleLinear } from "d3-scale";

import { type Box, Path } from "../../plot/path.js";
import type { Pen } from "../../plot/pen.js";
import { formatExact } from "../../texts/format.js";

export function drawHeightAxis(
  pen: Pen,
  box: Box,
  toY: ScaleLinear<number, number>,
  title: string,
): void {
  const label = { color: pen.theme.muted, size: 11 };
  for (const tick of toY.ticks(Math.max(2, box.height / 70))) {
    const y = Math.round(toY(tick)) + 0.5;
    pen.line(
      [
        { x: box.x, y },
        { x: box.x + box.width, y },
      ],
      { color: pen.theme.rule, alpha: 0.55 },
    );
    pen.text(formatExact(tick), { x: box.x - 6, y }, { ...label, align: "right" });
  }
  pen.text(title, { x: 14, y: 18 }, label);
}

export function drawCutLine(
  pen: Pen,
  box: Box,
  toY: ScaleLinear<number, number>,
  height: number,
  label: string,
): void {
  const [y, right] = [toY(height), box.x + box.width];
  pen.line(
    [
      { x: box.x, y },
      { x: right, y },
    ],
    { color: pen.theme.accent, width: 1.5, dash: [6, 4] },
  );
  const grip = new Path(`M${box.x - 1} ${y - 7}l10 7l-10 7z`);
  pen.fill(grip, pen.theme.accent);
  const isAboveView = height > toY.domain()[1];
  pen.text(
    isAboveView ? `↑ ${label}` : label,
    { x: right, y: y + (y < box.y + 14 ? 12 : -10) },
    { color: pen.theme.accent, weight: 600, align: "right", halo: true },
  );
}
