import type { JSX } from "preact";

import { useApp } from "../../app/app.js";
import { LabFrame } from "../../app/lab-frame.js";
import { WorkStatus } from "../../app/work-status.js";
import { Select } from "../../components/fields.js";
import { Notes } from "../../components/notes.js";
import { colorOf } from "../../plot/palette.js";
import { TASKS } from "../../state/state.js";
import { predictTexts } from "../predict/texts.js";
import { balanceTexts } from "../scores/balance-texts.js";
import { ImbalanceControls } from "../scores/decision-controls.js";
import { treatmentCaption } from "../scores/captions.js";
import { MethodControl, MethodSettings } from "../scores/testing-controls.js";
import { METHOD_TEXTS, scoreTexts } from "../scores/texts.js";
import { ScaleControl, SeedField } from "../table/algorithm-controls.js";
import { DataControls } from "../table/data-controls.js";
import { type Row, useRows } from "./entrants.js";
import { Miniature } from "./miniature.js";
import { CurvesPanel, FoldsPanel, RivalPanel, VerdictPanel } from "./panels.js";
import { ScoreTable } from "./score-table.js";
import { compareTexts as texts } from "./texts.js";

function CompareSetup(): JSX.Element {
  const { store, t } = useApp();
  const { task } = store.state;
  return (
    <>
      <Select
        label={t(texts.task)}
        labelPlace="hidden"
        value={task}
        options={TASKS.map((value) => ({ value, label: t(texts.tasks[value]) }))}
        onChange={(next) => store.edit({ task: next })}
      />
      <DataControls />
      <div class="group">
        <h2>{t(scoreTexts.method)}</h2>
        <MethodControl labelPlace="hidden" />
        <MethodSettings />
        <SeedField />
        <ScaleControl />
        {task === "classify" && (
          <details>
            <summary>{t(balanceTexts.title)}</summary>
            <ImbalanceControls />
          </details>
        )}
      </div>
    </>
  );
}

function Gallery({ rows }: { rows: readonly Row[] }): JSX.Element {
  const { contest } = useApp();
  return (
    <div class="entrants">
      {rows.map(({ place, name, settings, swatch, standing, isStale }) => (
        <button
          key={place}
          aria-pressed={place === contest.selected.value}
          title={settings}
          onClick={() => (contest.picked.value = place)}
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

function Stage({ rows }: { rows: readonly Row[] }): JSX.Element {
  const { store, workbench, contest } = useApp();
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
          <Gallery rows={rows} />
          {rows.length > 0 && <ScoreTable rows={rows} />}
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
  const { contest, store, t } = useApp();
  const rows = useRows();
  const row = rows.at(contest.selected.value);
  const { task, testing } = store.state;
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
      footer={<p class="muted">{t(texts.footer(METHOD_TEXTS[testing.method].name))}</p>}
    />
  );
}
