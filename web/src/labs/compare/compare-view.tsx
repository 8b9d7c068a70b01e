import type { JSX } from "preact";

import type { Tab } from "../../app/app.js";
import { useApp } from "../../base/use-app.js";
import { Select } from "../../components/fields.js";
import { LabFrame } from "../../components/lab-frame.js";
import { Notes } from "../../components/notes.js";
import { Part } from "../../components/part.js";
import { Swatch } from "../../components/swatch.js";
import { WorkStatus } from "../../components/work-status.js";
import { colorOf } from "../../plot/palette.js";
import { TASKS } from "../../state/state.js";
import { predictTexts } from "../predict/texts.js";
import { balanceTexts } from "../scores/balance-texts.js";
import { treatmentCaption } from "../scores/captions.js";
import { ImbalanceControls } from "../scores/decision-controls.js";
import { RepeatWarning } from "../scores/repeat-warning.js";
import { MethodControl, MethodSettings } from "../scores/testing-controls.js";
import { METHOD_TEXTS, scoreTexts } from "../scores/texts.js";
import { SeedField } from "../table/algorithm-controls.js";
import { DataControls } from "../table/data-controls.js";
import { BinningControl, ImputeControl, ScaleControl } from "../table/preparation-controls.js";
import type { Scene } from "../table/scene.js";
import { type Row, useRows } from "./entrants.js";
import { Miniature } from "./miniature.js";
import { CurvesPanel, FoldsPanel, RivalPanel, VerdictPanel } from "./panels.js";
import { ScoreTable } from "./score-table.js";
import { compareTexts as texts } from "./texts.js";

const MOST_CLASSES_IN_KEY = 12;
/** The tabs that a link can name, by their `view`. */
const TABS: Partial<Record<string, Tab>> = { measures: "scores", curves: "curves", folds: "folds" };

function CompareSetup(): JSX.Element {
  const { store, t } = useApp();
  const { task } = store.state;
  return (
    <>
      <Part name="data">
        <Select
          label={t(texts.task)}
          labelPlace="hidden"
          value={task}
          options={TASKS.map((value) => ({ value, label: t(texts.tasks[value]) }))}
          onChange={(next) => store.edit({ task: next })}
        />
      </Part>
      <DataControls />
      <Part name="parameters">
        <div class="group">
          <h2>{t(scoreTexts.method)}</h2>
          <MethodControl labelPlace="hidden" />
          <MethodSettings />
          <SeedField />
          <ScaleControl />
          <ImputeControl />
          <BinningControl />
          {task === "classify" && (
            <details>
              <summary>{t(balanceTexts.title)}</summary>
              <ImbalanceControls />
            </details>
          )}
        </div>
      </Part>
    </>
  );
}

function Gallery({ rows }: { rows: readonly Row[] }): JSX.Element {
  const { contest, store } = useApp();
  return (
    <div class="entrants">
      {rows.map(({ place, name, settings, swatch, standing, isStale }) => (
        <button
          key={place}
          aria-pressed={place === contest.selected.value}
          title={settings}
          onClick={() => store.look({ picked: place })}
        >
          <div class={`figure ${isStale ? "stale" : ""}`}>
            {standing && "verdict" in standing && <Miniature {...standing} />}
          </div>
          <span style={{ borderColor: colorOf(swatch) }}>
            {swatch >= 0 && `${place + 1}. `}
            {name} <small>{settings}</small>
          </span>
        </button>
      ))}
    </div>
  );
}

/** What the pictures' axes and colours stand for. */
function Key({ scene: { form, x, y, classes } }: { scene: Scene }): JSX.Element | null {
  const { workbench } = useApp();
  const nameOf = workbench.nameOf.value;
  if (form === "errors") return null;
  return (
    <p class="picture-key">
      <span>→ {nameOf(x.column.name)}</span>
      {y.column && <span>↑ {nameOf(y.column.name)}</span>}
      {classes?.levels.slice(0, MOST_CLASSES_IN_KEY).map((name, label) => (
        <span key={name}>
          <Swatch index={label} />
          {nameOf(name)}
        </span>
      ))}
    </p>
  );
}

function Stage({ rows }: { rows: readonly Row[] }): JSX.Element {
  const { store, workbench, contest, t } = useApp();
  const [scene, nameOf] = [workbench.scene.value, workbench.nameOf.value];
  const job = contest.round.value?.exams[0].job;
  const waiting = scene?.target
    ? scoreTexts.needsTestFile
    : scene?.lab === "regress"
      ? predictTexts.noNumber
      : predictTexts.noTarget;
  const pictures =
    scene?.form === "errors"
      ? texts.errorPictures
      : (job?.features.length ?? 0) > 2
        ? texts.slices
        : texts.pictures;
  return (
    <>
      <div class="stage contest">
        <div>
          <RepeatWarning />
          {rows.length > 0 && <ScoreTable rows={rows} />}
          {job && (
            <p class="help">{t(texts.footer(METHOD_TEXTS[store.state.testing.method].name))}</p>
          )}
          {job && <Key scene={job.scene} />}
          <Gallery rows={rows} />
        </div>
        <WorkStatus nameOf={nameOf} />
      </div>
      <Notes
        lead={
          job
            ? [pictures, ...treatmentCaption(store.state, job.scene, nameOf)]
            : scene
              ? [waiting]
              : []
        }
        notes={[
          ...(rows.at(contest.selected.value)?.verdict?.report.notes ?? []),
          ...(scene?.table.notes ?? []),
        ]}
        nameOf={nameOf}
      />
    </>
  );
}

export function CompareView(): JSX.Element {
  const { contest, store } = useApp();
  const rows = useRows();
  const row = rows.at(contest.selected.value);
  const { task, view } = store.state;
  return (
    <LabFrame
      isStale={false}
      setup={<CompareSetup />}
      picture={<Stage rows={rows} />}
      panels={{
        model: row && <RivalPanel row={row} />,
        scores: row && <VerdictPanel row={row} rows={rows} />,
        ...(task === "classify" && { curves: <CurvesPanel rows={rows} /> }),
        folds: row && <FoldsPanel row={row} />,
      }}
      chosen={{
        tab: TABS[view ?? ""] ?? "model",
        onChange: (tab) =>
          store.look({ view: Object.keys(TABS).find((name) => TABS[name] === tab) ?? null }),
      }}
    />
  );
}
