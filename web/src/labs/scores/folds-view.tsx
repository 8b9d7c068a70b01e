import type { Split } from "goldpan";
import type { JSX } from "preact";
import { useCallback, useRef } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { useSize } from "../../base/use-size.js";
import { GridTable } from "../../components/grid.js";
import { type Draw, Layer } from "../../plot/layer.js";
import { colorOf } from "../../plot/palette.js";
import { formatCount, formatNumber, formatPercent } from "../../texts/format.js";
import { MEASURE_NAMES, scoreTexts } from "./texts.js";
import type { Verdict } from "./verdicts.js";

const MOST_SPLITS_SHOWN = 50;
const MOST_ROWS_LISTED = 8;

/** A band for each split, with the table's rows from left to right. */
function Bands({ splits, verdict }: { splits: readonly Split[]; verdict: Verdict }): JSX.Element {
  const { t } = useApp();
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const { table, classes } = verdict.exam.job.scene;
  const pitch = Math.max(4, Math.min(22, Math.floor(130 / splits.length)));
  const draw = useCallback<Draw>(
    (pen) => {
      const each = (size?.width ?? 0) / table.rowCount;
      const stride = Math.ceil(table.rowCount / 20_000);
      splits.forEach(({ test, validation }, split) => {
        const mark = (row: number, width: number, color: string): void => {
          pen.box({ x: row * each, y: split * pitch, width, height: pitch - 1 }, color);
        };
        mark(0, size?.width ?? 0, pen.theme.wash);
        const width = each > 4 ? each - 1 : each * stride;
        for (let at = 0; at < test.length; at += stride)
          mark(test[at], width, colorOf(classes?.values[test[at]] ?? 0));
        for (let at = 0; at < validation.length; at += stride)
          mark(validation[at], width, pen.theme.muted);
      });
    },
    [verdict, size],
  );
  return (
    <div ref={frame} class="figure" style={{ height: `${pitch * splits.length}px`, flex: "none" }}>
      <div class="surface" role="img" aria-label={t(scoreTexts.bands)}>
        {size && <Layer size={size} draw={draw} />}
      </div>
    </div>
  );
}

export function FoldsView({ verdict }: { verdict: Verdict }): JSX.Element {
  const { workbench, t } = useApp();
  const { report } = verdict;
  const [splits, isOwnTable] = [
    report.splits.slice(0, MOST_SPLITS_SHOWN),
    report.method !== "test-table",
  ];
  const isClasses = "classes" in report;
  const listsRows = splits.every(({ test }) => test.length <= MOST_ROWS_LISTED);
  const lines = splits.map(({ test, trainingCount, error }, index) => ({
    cells: [
      String(index + 1),
      formatCount(trainingCount),
      listsRows ? test.map((row) => row + 1).join(", ") : formatCount(test.length),
      isClasses ? formatPercent(1 - error) : formatNumber(Math.sqrt(error)),
    ],
    rows: isOwnTable ? test : undefined,
  }));
  const head = [
    scoreTexts.split,
    scoreTexts.trainedOn,
    listsRows ? scoreTexts.testRows : scoreTexts.testedOn,
    MEASURE_NAMES[isClasses ? "accuracy" : "rmse"],
  ];
  return (
    <>
      {isOwnTable && <Bands splits={splits} verdict={verdict} />}
      {isOwnTable && <p class="help">{t(scoreTexts.bands)}</p>}
      <GridTable
        grid={{ head: head.map(t), lines }}
        onPoint={(rows) => (workbench.litRows.value = rows)}
      />
      {splits.length < report.splits.length && (
        <p class="help">
          {t(scoreTexts.firstSplits(splits.length, formatCount(report.splits.length)))}
        </p>
      )}
    </>
  );
}
