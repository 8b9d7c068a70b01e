import { sum } from "d3-array";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { Swatch } from "../../components/swatch.js";
import { readNumber } from "../../state/link-values.js";
import { formatExact, formatNumber } from "../../texts/format.js";
import { scoreTexts } from "./texts.js";

const MOST_CLASSES_SHOWN = 30;
/** Beyond this, a column is headed by its class's marker alone. */
const MOST_CLASSES_NAMED = 4;

interface FrameProps {
  names: readonly string[];
  cellAt: (actual: number, predicted: number) => ComponentChildren;
}

/** Actual classes down the side, and predicted ones along the top. */
function Frame({ names, cellAt }: FrameProps): JSX.Element {
  const { t } = useApp();
  const shown = names.slice(0, MOST_CLASSES_SHOWN);
  return (
    <div class="grid matrix" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            <th colSpan={shown.length}>{t(scoreTexts.predicted)}</th>
          </tr>
          <tr>
            <th class="text">{t(scoreTexts.actual)}</th>
            {shown.map((name, label) => (
              <th key={label} title={name} aria-label={name}>
                <Swatch index={label} />
                {names.length <= MOST_CLASSES_NAMED && name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((name, actual) => (
            <tr key={actual}>
              <th class="text" scope="row">
                <Swatch index={actual} />
                {name}
              </th>
              {shown.map((_, predicted) => (
                <td key={predicted}>{cellAt(actual, predicted)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < names.length && (
        <p class="help">{t(scoreTexts.firstClasses(shown.length))}</p>
      )}
    </div>
  );
}

interface ConfusionProps {
  names: readonly string[];
  confusion: readonly number[][];
  /** The table's rows behind a cell, which light up in the plot. */
  rowsIn: (actual: number, predicted: number) => ArrayLike<number> | undefined;
}

export function ConfusionMatrix({ names, confusion, rowsIn }: ConfusionProps): JSX.Element {
  const { workbench, t } = useApp();
  const leave = (): void => {
    workbench.litRows.value = undefined;
  };
  const cellAt = (actual: number, predicted: number): JSX.Element => {
    const count = confusion[actual][predicted];
    const light = (): void => {
      workbench.litRows.value = rowsIn(actual, predicted);
    };
    const strength = count > 0 ? 0.12 + (0.38 * count) / sum(confusion[actual]) : 0;
    return (
      <button
        class={actual === predicted ? "right" : "wrong"}
        style={{ "--strength": strength }}
        aria-label={`${t(scoreTexts.cell(names[actual], names[predicted]))}: ${formatNumber(count)}`}
        onPointerEnter={light}
        onFocus={light}
        onClick={light}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && leave()}
        onBlur={leave}
      >
        {formatNumber(count)}
      </button>
    );
  };
  return <Frame names={names} cellAt={cellAt} />;
}

interface EditorProps {
  names: readonly string[];
  cells: readonly number[][];
  /** Row by row. */
  onChange: (cells: number[]) => void;
}

/** What is no number stays in its box, marked, until it is mended. */
function Cell({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (value: number) => void;
}): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const typed = draft === undefined ? value : readNumber(draft);
  return (
    <input
      type="text"
      aria-label={label}
      aria-invalid={typed === undefined}
      value={draft ?? formatExact(value)}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={() => {
        if (typed === undefined) return;
        onChange(typed);
        setDraft(undefined);
      }}
    />
  );
}

export function MatrixEditor({ names, cells, onChange }: EditorProps): JSX.Element {
  const { t } = useApp();
  const cellAt = (actual: number, predicted: number): JSX.Element => (
    <Cell
      label={t(scoreTexts.cell(names[actual], names[predicted]))}
      value={cells[actual][predicted]}
      onChange={(value) =>
        onChange(
          cells
            .flat()
            .map((old, place) => (place === actual * names.length + predicted ? value : old)),
        )
      }
    />
  );
  return <Frame names={names} cellAt={cellAt} />;
}
