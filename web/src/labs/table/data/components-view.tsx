import { sort, sum } from "d3-array";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { Checkbox } from "../../../components/fields.js";
import { GridTable } from "../../../components/grid.js";
import { formatPercent, formatShare } from "../../../texts/format.js";
import { numberAxis, type Still, StillPlot } from "../still-plot.js";
import type { Components } from "./insights.js";
import { dataTexts } from "./texts.js";

const MOST_LOADINGS = 40;

function Loadings({
  components: { features, loadings = new Float64Array() },
}: {
  components: Components;
}): JSX.Element {
  const { workbench, t } = useApp();
  const weightsOf = (feature: number): number[] => [
    loadings[feature],
    loadings[features.length + feature],
  ];
  const lines = sort(features.keys(), (feature) => -Math.hypot(...weightsOf(feature)))
    .slice(0, MOST_LOADINGS)
    .map((feature) => ({
      cells: [workbench.nameOf.value(features[feature]), ...weightsOf(feature).map(formatShare)],
    }));
  return (
    <GridTable
      grid={{
        head: [dataTexts.feature, dataTexts.component(0), dataTexts.component(1)].map(t),
        lines,
      }}
    />
  );
}

export function ComponentsView(): JSX.Element | null {
  const { insights, language, t } = useApp();
  const { projecting, isScaled } = insights;
  const components = (projecting.isBusy.value ? projecting.latest : projecting.current).value;
  const still = useMemo((): Still | undefined => {
    if (!components) return undefined;
    const [x, y] = (["x", "y"] as const).map((side, place) =>
      numberAxis(
        `${t(dataTexts.component(place))} (${formatPercent(components.shares[place])})`,
        components[side],
        side,
      ),
    );
    return { label: t(dataTexts.components), x, y, marks: components.scene.marks };
  }, [components, language.value]);
  if (!components || !still)
    return projecting.isBusy.value ? null : (
      <p class="explanation muted">{t(dataTexts.needsTwoNumbers)}</p>
    );
  return (
    <>
      <StillPlot still={still} />
      <div class={`explanation ${projecting.isBusy.value ? "stale" : ""}`}>
        <Checkbox
          label={t(dataTexts.standardise)}
          value={isScaled.value}
          onChange={(next) => (isScaled.value = next)}
        />
        <p>{t(dataTexts.componentsLead(formatPercent(Math.min(1, sum(components.shares)))))}</p>
        <Loadings components={components} />
      </div>
    </>
  );
}
