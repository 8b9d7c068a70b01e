import { max, min } from "d3-array";
import type { Phrase } from "goldpan";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { domainOf } from "../../../plot/axis.js";
import { numberAxis, type Still, StillPlot } from "../../table/still-plot.js";
import type { PredictContext } from "../context.js";
import { isRegression } from "../fit.js";
import type { Scored } from "../predictions.js";
import { predictTexts } from "../texts.js";

const texts = {
  actual: (name: string): Phrase => ({ en: `Actual ${name}`, zh: `${name}的实际值` }),
  residual: { en: "Residual", zh: "残差" },
  againstActual: { en: "Predicted against actual values", zh: "预测值与实际值" },
  residuals: { en: "Residuals against predicted values", zh: "残差与预测值" },
};

function stillsOf(
  { fit, predicted }: Scored,
  { nameOf, t }: Pick<PredictContext, "nameOf" | "t">,
): Still[] {
  const { target, range: [least, most] = [0, 1] } = fit.job.scene;
  const [actual, guessed] = [target?.values ?? [], predicted].map((values) =>
    Float64Array.from(values),
  );
  const residuals = actual.map((value, row) => value - guessed[row]);
  const both = domainOf({
    name: "",
    kind: "numeric",
    values: Float64Array.of(least, most, min(guessed) ?? 0, max(guessed) ?? 0),
  });
  const reach = 1.15 * Math.max(max(residuals, Math.abs) ?? 0, (both[1] - both[0]) / 1000);
  const x = numberAxis(t(predictTexts.predicted), guessed, "x", both);
  const marks = new Int32Array(actual.length);
  return [
    {
      ...{ label: t(texts.againstActual), x, marks },
      y: numberAxis(t(texts.actual(nameOf(target?.name ?? ""))), actual, "y", both),
      line: [
        [both[0], both[0]],
        [both[1], both[1]],
      ],
    },
    {
      ...{ label: t(texts.residuals), x, marks },
      y: numberAxis(t(texts.residual), residuals, "y", [-reach, reach]),
      line: [
        [both[0], 0],
        [both[1], 0],
      ],
    },
  ];
}

/** On the training rows. */
export function ErrorPlots(): JSX.Element {
  const { predict, workbench, t } = useApp();
  const [scored, nameOf] = [predict.scoring.latest.value, workbench.nameOf.value];
  const stills = useMemo(
    () => (scored && isRegression(scored.fit) ? stillsOf(scored, { nameOf, t }) : []),
    [scored, nameOf],
  );
  return (
    <div class={`error-plots ${predict.scoring.current.value ? "" : "stale"}`}>
      {stills.map((still) => (
        <StillPlot key={still.label} still={still} />
      ))}
    </div>
  );
}
