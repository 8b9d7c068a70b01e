import { DAMAGES } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { Select } from "../../../components/fields.js";
import { STUDIES, type Study } from "../../../state/scoring.js";
import type { Exam } from "../../table/scoring-settings.js";
import { FindingView, parameterLabel } from "./findings.js";
import { variedIn } from "./study.js";
import { studyTexts as texts } from "./texts.js";
import { variableParameters } from "./values.js";

function ParameterPickers({
  exam,
  onChange,
}: {
  exam: Exam;
  onChange: (vary: string[]) => void;
}): JSX.Element | null {
  const { store, t } = useApp();
  const { study } = store.state;
  const paths = variedIn(exam, study).map(({ parameter }) => parameter.path);
  const options = variableParameters(exam.job).map((each) => ({
    value: each.path,
    label: parameterLabel(each, t),
  }));
  if (paths.length === 0) return null;
  return (
    <>
      <Select
        label={t(texts.vary)}
        labelPlace="beside"
        value={paths[0]}
        options={options}
        onChange={(path) => onChange([path, ...paths.slice(1)])}
      />
      {study.kind === "grid" && (
        <Select
          label={t(texts.second)}
          labelPlace="beside"
          value={paths.at(1) ?? ""}
          options={[
            { value: "", label: t(texts.noSecond) },
            ...options.filter(({ value }) => value !== paths[0]),
          ]}
          onChange={(path) => onChange([paths[0], path].filter(Boolean))}
        />
      )}
    </>
  );
}

export function StudyView(): JSX.Element {
  const { store, scorer, t } = useApp();
  const { study } = store.state;
  const [exam, finding] = [scorer.exam.value, scorer.study.latest.value];
  const change = (changes: Partial<Study>): void => store.edit({ study: { ...study, ...changes } });
  const isKin =
    finding?.inquiry.study.kind === study.kind &&
    finding.inquiry.exam.job.algorithm === exam?.job.algorithm;
  return (
    <>
      <Select
        label={t(texts.study)}
        labelPlace="beside"
        value={study.kind}
        options={STUDIES.map((value) => ({ value, label: t(texts.studies[value].name) }))}
        onChange={(kind) => change({ kind, vary: [] })}
      />
      {exam && <ParameterPickers exam={exam} onChange={(vary) => change({ vary })} />}
      {study.kind === "damage" && (
        <Select
          label={t(texts.damage)}
          labelPlace="beside"
          value={study.damage}
          options={DAMAGES.map((value) => ({ value, label: t(texts.damages[value]) }))}
          onChange={(damage) => change({ damage })}
        />
      )}
      <div class={`outcome ${scorer.study.isBusy.value ? "stale" : ""}`}>
        {isKin && <FindingView finding={finding} />}
      </div>
      <p class="help">{t(texts.studies[study.kind].help)}</p>
    </>
  );
}
