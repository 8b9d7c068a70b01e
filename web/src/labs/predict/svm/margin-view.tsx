import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { Select } from "../../../components/fields.js";
import { ExplanationView } from "../../../steps/explanation-view.js";
import { usePredictContext } from "../context.js";
import { type Fit, structureOf } from "../fit.js";
import { machineAt, machineName } from "./machines.js";
import { solutionBlocks } from "./solution.js";

const texts = {
  machine: { en: "Machine", zh: "二分类器" },
  oneClass: { en: "One class needs no margin.", zh: "只有一个类别，无需间隔。" },
};

export function MarginView({ fit }: { fit: Fit }): JSX.Element {
  const { predict, t } = useApp();
  const context = usePredictContext(fit);
  const { machines } = structureOf(fit, "svm");
  const { machine, index } = machineAt(fit, predict.machine.value);
  const blocks = useMemo(
    () => machine && solutionBlocks(machine, context),
    [machine, context.nameOf],
  );
  if (!machine || !blocks) return <p class="explanation">{t(texts.oneClass)}</p>;
  return (
    <>
      {machines.length > 1 && (
        <div class="query">
          <Select
            label={t(texts.machine)}
            labelPlace="beside"
            value={String(index)}
            options={machines.map((each, place) => ({
              value: String(place),
              label: t(machineName(each, context)),
            }))}
            onChange={(place) => {
              predict.machine.value = Number(place);
            }}
          />
        </div>
      )}
      <ExplanationView explanation={{ title: machineName(machine, context), blocks }} />
    </>
  );
}
