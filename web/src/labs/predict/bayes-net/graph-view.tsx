import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { ExplanationView } from "../../../steps/explanation-view.js";
import { learningExplainers } from "../../bayes/learning/explain.js";
import { usePredictContext } from "../context.js";
import type { Fit } from "../fit.js";
import { Verdict } from "../verdict.js";
import { learningContext } from "./explain.js";
import { GraphFigure } from "./graph-figure.js";

const HINT = {
  en: "Point at the plot to see the product for that spot, or click a node to see its table.",
  zh: "指向图中任意位置可查看该处的概率乘积，点击结点可查看它的概率表。",
};

export function GraphView({ fit }: { fit: Fit }): JSX.Element {
  const { store, predict } = useApp();
  const context = learningContext(usePredictContext(fit));
  // By name, as another fit may number its nodes otherwise.
  const [name, setName] = useState<string>();
  const node = context.nodes.findIndex((each) => each.name === name);
  const spot = predict.asking.answer.value?.spot.join();
  useEffect(() => {
    if (spot !== undefined) setName(undefined);
  }, [spot]);

  const { step } = store.state;
  const alpha = Number(fit.model.params.alpha);
  return (
    <>
      <GraphFigure
        fit={fit}
        position={step !== null && step < context.steps.length ? step : null}
        chosen={node < 0 ? undefined : node}
        onChoose={(chosen) => {
          setName(chosen === undefined ? undefined : context.nodes[chosen].name);
        }}
      />
      {node < 0 ? (
        <Verdict hint={HINT} />
      ) : (
        <ExplanationView
          explanation={{
            ...learningExplainers["learning.table"]({ node, alpha }, context),
            outline: undefined,
          }}
        />
      )}
    </>
  );
}
