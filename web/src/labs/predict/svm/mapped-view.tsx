import type { Phrase } from "goldpan";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { sumOf } from "../../../steps/arithmetic.js";
import { ExplanationView } from "../../../steps/explanation-view.js";
import { formatExact, formatNumber, formatPercent } from "../../../texts/format.js";
import { numberAxis, type Still, StillPlot } from "../../table/still-plot.js";
import type { PredictContext } from "../context.js";
import type { Mapping } from "./mapping.js";

const texts = {
  title: { en: "A circle becomes a line", zh: "圆变成了直线" },
  result: (accuracy: string): Phrase => ({
    en: `This is the line that a linear machine finds there. It gets ${accuracy} of the training rows right.`,
    zh: `这是线性支持向量机在该空间中找到的直线，训练集准确率为 ${accuracy}。`,
  }),
  kernel: {
    en: "A kernel gives the dot products of such a map without making it. For (x·z + 1)², the map is (x₁², x₂², √2 x₁, √2 x₂, √2 x₁x₂, 1).",
    zh: "核函数无需真的做映射，就能给出映射后的内积。(x·z + 1)² 对应的映射是 (x₁², x₂², √2 x₁, √2 x₂, √2 x₁x₂, 1)。",
  },
};

function stillOf(
  { fit, shifts, columns, weights: [a, b, c] }: Mapping,
  { nameOf, t }: Pick<PredictContext, "nameOf" | "t">,
): Still {
  const [x, y] = (["x", "y"] as const).map((side, place) => {
    const name = nameOf(fit.job.scene.shown[place]);
    const shift = shifts[place];
    const linear = shift === 1 ? `−${name}` : `${formatExact(-shift)} ${name}`;
    const terms = [`${name}²`, ...(shift === 0 ? [] : [linear])];
    return numberAxis(`${"uv"[place]} = ${sumOf(terms)}`, columns[place], side);
  });
  const line =
    Math.abs(b) >= Math.abs(a)
      ? x.domain.map((u) => [u, -(a * u + c) / b])
      : y.domain.map((v) => [-(b * v + c) / a, v]);
  return { label: t(texts.title), x, y, marks: fit.job.scene.marks, line: line as Still["line"] };
}

export function MappedView(): JSX.Element | null {
  const { predict, workbench, t } = useApp();
  const [mapping, nameOf] = [predict.mapping.latest.value, workbench.nameOf.value];
  const still = useMemo(() => mapping && stillOf(mapping, { nameOf, t }), [mapping, nameOf]);
  if (!mapping || !still) return null;
  const [a, b, c] = mapping.weights;
  const working =
    a === 0
      ? []
      : [{ working: [`${sumOf(["u", `${formatNumber(b / a)} v`])} = ${formatNumber(-c / a)}`] }];
  const blocks = [
    ...working,
    { text: texts.result(formatPercent(mapping.accuracy)) },
    { text: texts.kernel },
  ];
  return (
    <>
      <StillPlot still={still} />
      <ExplanationView explanation={{ title: texts.title, blocks }} />
    </>
  );
}
