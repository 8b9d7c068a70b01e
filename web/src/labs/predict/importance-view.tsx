import { max } from "d3-array";
import type { Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { Checkbox } from "../../components/fields.js";
import { GridTable } from "../../components/grid.js";
import { formatPercent } from "../../texts/format.js";
import type { Fit } from "./fit.js";
import { predictTexts } from "./texts.js";

const MOST_LISTED = 50;

const texts = {
  byImpurity: { en: "Share of the fall in impurity", zh: "不纯度下降的占比" },
  byImpurityHelp: {
    en: "It is measured on the training rows, and flatters features with many values.",
    zh: "它在训练集上计算，会高估取值多的特征。",
  },
  permute: { en: "Shuffle each feature too", zh: "再用置换法衡量" },
  byPermutation: { en: "Rise in out-of-bag error when shuffled", zh: "打乱后袋外错误率的增加" },
  noneLeftOut: {
    en: "No row is out of bag, so there is none to shuffle. Draw with replacement, or draw fewer.",
    zh: "没有袋外样本可供打乱。请改为有放回抽样，或减小采样比例。",
  },
  onlyShown: {
    en: "To rank every feature, learn from all of them, under Data.",
    zh: "要比较所有特征，请在“数据”中选择使用全部特征。",
  },
};

function Bars({
  fit,
  title,
  amounts,
}: {
  fit: Fit;
  title: Phrase;
  amounts: Float64Array;
}): JSX.Element {
  const { workbench, t } = useApp();
  const longest = Math.max(max(amounts) ?? 0, Number.MIN_VALUE);
  const lines = [...amounts.entries()]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_LISTED)
    .map(([feature, amount]) => ({
      cells: [
        workbench.nameOf.value(fit.model.features[feature].name),
        { text: "", bar: Math.max(0, amount) / longest },
        (amount < 0 ? "−" : "") + formatPercent(Math.abs(amount)),
      ],
    }));
  return (
    <>
      <h2>{t(title)}</h2>
      <GridTable grid={{ head: [t(predictTexts.feature), "", ""], lines }} />
    </>
  );
}

export function ImportanceView({ fit }: { fit: Fit }): JSX.Element {
  const { workbench, t } = useApp();
  const { importances, permutationImportances, params, features } = fit.model;
  const permutes = params.permutationImportance === true;
  return (
    <article class="explanation" tabIndex={0}>
      {importances && <Bars fit={fit} title={texts.byImpurity} amounts={importances} />}
      {importances && <p class="help">{t(texts.byImpurityHelp)}</p>}
      {"permutationImportance" in params && (
        <Checkbox
          label={t(texts.permute)}
          value={workbench.job.value?.params.permutationImportance === true}
          onChange={(permutationImportance) => {
            workbench.setParams(fit.job.lab, { permutationImportance });
          }}
        />
      )}
      {permutationImportances && (
        <Bars fit={fit} title={texts.byPermutation} amounts={permutationImportances} />
      )}
      {permutes && !permutationImportances && <p>{t(texts.noneLeftOut)}</p>}
      {features.length < fit.job.scene.available.length && <p class="help">{t(texts.onlyShown)}</p>}
    </article>
  );
}
