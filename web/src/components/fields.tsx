import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";

export interface Option<Value extends string> {
  value: Value;
  label: string;
  group?: string;
}

interface FieldProps {
  label: string;
  help?: string;
}

function Help({ id, text }: { id: string; text: string | undefined }): JSX.Element | null {
  return text === undefined ? null : (
    <p id={id} class="help">
      {text}
    </p>
  );
}

interface SelectProps<Value extends string> extends FieldProps {
  value: string;
  options: readonly Option<Value>[];
  /** "hidden" leaves the label to screen readers, under a heading that says the same. */
  labelPlace?: "above" | "beside" | "hidden";
  onChange: (value: Value) => void;
}

export function Select<Value extends string>(props: SelectProps<Value>): JSX.Element {
  const { label, help, value, options, labelPlace = "above", onChange } = props;
  const id = useId();
  const itemsOf = (group: string | undefined): ComponentChildren =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ));
  const groups = [...new Set(options.flatMap(({ group }) => group ?? []))];
  return (
    <div class={`field label-${labelPlace}`}>
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        aria-describedby={help && `${id}-help`}
        onChange={(event) => {
          onChange(event.currentTarget.value as Value);
        }}
      >
        {itemsOf(undefined)}
        {groups.map((group) => (
          <optgroup key={group} label={group}>
            {itemsOf(group)}
          </optgroup>
        ))}
      </select>
      <Help id={`${id}-help`} text={help} />
    </div>
  );
}

export function Checkbox(
  props: FieldProps & { value: boolean; onChange: (value: boolean) => void },
): JSX.Element {
  const { label, help, value, onChange } = props;
  const id = useId();
  return (
    <div class="field flag">
      <input
        id={id}
        type="checkbox"
        checked={value}
        aria-describedby={help && `${id}-help`}
        onChange={({ currentTarget }) => {
          onChange(currentTarget.checked);
        }}
      />
      <label for={id}>{label}</label>
      <Help id={`${id}-help`} text={help} />
    </div>
  );
}

interface TextProps extends FieldProps {
  value: string;
  placeholder?: string;
  labelPlace?: "above" | "beside" | "hidden";
  /** When the typing is over. */
  onChange: (value: string) => void;
}

export function TextField(props: TextProps): JSX.Element {
  const { label, help, value, placeholder, labelPlace = "above", onChange } = props;
  const id = useId();
  const [draft, setDraft] = useState<string>();
  return (
    <div class={`field label-${labelPlace}`}>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        value={draft ?? value}
        placeholder={placeholder}
        aria-describedby={help && `${id}-help`}
        onInput={({ currentTarget }) => {
          setDraft(currentTarget.value);
        }}
        onChange={({ currentTarget }) => {
          onChange(currentTarget.value);
          setDraft(undefined);
        }}
      />
      <Help id={`${id}-help`} text={help} />
    </div>
  );
}

interface NumberProps extends FieldProps {
  value: number | null;
  /** Without it there is only the box, which also takes values beyond the slider's ends. */
  slider?: readonly [number, number];
  step: number;
  /** The slider goes by factors. */
  isLogarithmic?: boolean;
  /** What to call null, which an empty box and the slider's last stop then stand for. */
  unlimited?: string;
  onInput: (value: number | null) => void;
  /** The drag or the typing is over. */
  onSettle: () => void;
}

export function NumberField(props: NumberProps): JSX.Element {
  const { label, help, value, slider, step, isLogarithmic, unlimited, onInput, onSettle } = props;
  const id = useId();
  // What is being typed outlasts a redraw, such as the player makes at each step.
  const [draft, setDraft] = useState<string>();
  const unlimitedStop = slider && unlimited !== undefined ? slider[1] + step : undefined;
  return (
    <div class="field number">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="number"
        step={Number.isInteger(step) ? 1 : "any"}
        value={draft ?? value ?? ""}
        onInput={({ currentTarget }) => {
          setDraft(currentTarget.value);
        }}
        onBlur={() => {
          setDraft(undefined);
        }}
        placeholder={unlimited}
        aria-describedby={help && `${id}-help`}
        onChange={({ currentTarget }) => {
          if (currentTarget.value !== "") onInput(currentTarget.valueAsNumber);
          else if (unlimited !== undefined) onInput(null);
          setDraft(undefined);
          onSettle();
        }}
      />
      {slider && isLogarithmic && (
        <input
          type="range"
          aria-label={label}
          aria-valuetext={String(value)}
          min={Math.floor(20 * Math.log10(slider[0]))}
          max={Math.ceil(20 * Math.log10(slider[1]))}
          value={20 * Math.log10(Math.max(value ?? 0, slider[0]))}
          onInput={({ currentTarget }) => {
            onInput(Number((10 ** (currentTarget.valueAsNumber / 20)).toPrecision(2)));
          }}
          onChange={onSettle}
        />
      )}
      {slider && !isLogarithmic && (
        <input
          type="range"
          aria-label={label}
          aria-valuetext={value === null ? unlimited : undefined}
          min={slider[0]}
          max={unlimitedStop ?? slider[1]}
          step={step}
          value={value ?? unlimitedStop}
          onInput={({ currentTarget: { valueAsNumber } }) => {
            onInput(valueAsNumber === unlimitedStop ? null : valueAsNumber);
          }}
          onChange={onSettle}
        />
      )}
      <Help id={`${id}-help`} text={help} />
    </div>
  );
}
