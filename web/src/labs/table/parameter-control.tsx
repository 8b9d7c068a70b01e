import { tickStep } from "d3-array";
import {
  type AlgorithmId,
  algorithms,
  algorithmTexts,
  FAMILIES,
  type ParameterInfo,
  parameterText,
  type ParamValue,
  type PlacedParameter,
} from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { Checkbox, NumberField, type Option, Select, TextField } from "../../components/fields.js";
import { readParam, writeParam } from "../../state/link-values.js";
import type { TableLab } from "../../state/state.js";
import { asFraction } from "../../texts/format.js";
import { tableTexts } from "./texts.js";

export function useAlgorithmOptions(lab: TableLab): Option<AlgorithmId>[] {
  const { t } = useApp();
  return algorithms
    .filter(({ tasks }) => tasks.includes(lab))
    .map(({ id }) => {
      const { name, family } = algorithmTexts[id];
      return { value: id, label: t(name), group: family && t(FAMILIES[family]) };
    });
}

interface Props {
  lab: TableLab;
  parameter: PlacedParameter;
  /** The changes of one gesture undo as one. */
  onChange: (value: ParamValue, gesture?: string) => void;
}

type NumberInfo = Extract<ParameterInfo, { kind: "integer" | "real" }>;

function stepOf({ kind, slider: [least, most] }: NumberInfo): number {
  const isCount = kind === "integer" || (Number.isInteger(least) && most - least >= 9);
  return isCount ? 1 : tickStep(least, most, 100);
}

/** A number that may also be given by the name of a rule is a menu, with a slider for "a number". */
function NumberControl({ parameter, info, onChange }: Props & { info: NumberInfo }): JSX.Element {
  const { store, t } = useApp();
  const { path, owner, value } = parameter;
  const text = parameterText(owner, info.name);
  const none = t(text.none ?? tableTexts.unlimited);
  const hasNames = info.choices.length > 0;
  const aNumber = String(info.logarithmic ? 1 : info.slider[0]);
  const options = [
    ...info.choices.map((choice) => ({
      value: choice,
      label: t(text.choices?.[choice] ?? text.label),
    })),
    ...(info.nullable ? [{ value: "none", label: none[0].toUpperCase() + none.slice(1) }] : []),
    { value: aNumber, label: t(tableTexts.aNumber) },
  ];
  const isNumber = typeof value === "number";
  return (
    <>
      {hasNames && (
        <Select
          label={t(text.label)}
          help={isNumber ? undefined : t(text.help)}
          value={isNumber ? aNumber : writeParam(value)}
          options={options}
          onChange={(next) => {
            onChange(readParam(next, info));
          }}
        />
      )}
      {(isNumber || !hasNames) && (
        <NumberField
          label={t(hasNames ? tableTexts.amount[info.kind] : text.label)}
          help={t(text.help)}
          value={isNumber ? value : null}
          slider={info.slider}
          step={stepOf(info)}
          isLogarithmic={info.logarithmic}
          unlimited={info.default === null && !hasNames ? none : undefined}
          onInput={(next) => {
            onChange(next, path);
          }}
          onSettle={() => {
            store.endGesture();
          }}
        />
      )}
    </>
  );
}

/** A third stays 1/3, and does not turn into sixteen digits. */
function typedForm(value: ParamValue): string {
  return writeParam(value)
    .replace(/^none$/, "")
    .replace(/\d*\.\d{12,}/g, (digits) => asFraction(Number(digits)) ?? digits)
    .replace(/[,;]/g, "$& ");
}

/** The control that a parameter's declaration calls for. */
export function ParameterControl(props: Props): JSX.Element {
  const { lab, parameter, onChange } = props;
  const { t } = useApp();
  const learners = useAlgorithmOptions(lab);
  const { owner, info, value } = parameter;
  const text = parameterText(owner, info.name);
  const common = {
    label: t(text.label),
    help: t(text.help),
    onChange,
  };
  switch (info.kind) {
    case "learner":
      return <Select {...common} value={writeParam(value)} options={learners} />;
    case "flag":
      return <Checkbox {...common} value={value === true} />;
    case "rows":
    case "numbers":
      return (
        <TextField
          {...common}
          value={typedForm(value)}
          placeholder={text.none && t(text.none)}
          onChange={(typed) => {
            common.onChange(readParam(typed, info));
          }}
        />
      );
    case "choice": {
      // The page sees for itself when a table holds distances.
      const offered = info.choices.filter((choice) => choice !== "precomputed" || choice === value);
      const options = offered.map((choice) => ({
        value: choice,
        label: t(text.choices?.[choice] ?? text.label),
      }));
      if (typeof value === "string") return <Select {...common} value={value} options={options} />;
      return (
        <Select
          {...common}
          value=""
          options={[{ value: "", label: t(tableTexts.givenPoints) }, ...options]}
        />
      );
    }
    default:
      return <NumberControl {...props} info={info} />;
  }
}
