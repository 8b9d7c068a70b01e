import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { Working } from "../../components/grid.js";
import { ViewSwitch } from "../../components/view-switch.js";
import { SCORE_VIEWS, type ScoreView, scoreViewsFor } from "../../state/score-views.js";
import { costMatrix } from "../table/scoring-settings.js";
import { balanceTexts } from "./balance-texts.js";
import { ByHandView } from "./by-hand-view.js";
import { CurvesView } from "./curves-view.js";
import { ImbalanceControls } from "./decision-controls.js";
import { FoldsView } from "./folds-view.js";
import { costWorking } from "./formulas.js";
import { Headline, MeasuresView, TestMatrix } from "./measures-view.js";
import { StudyView } from "./studies/study-view.js";
import { MethodControl, MethodSettings } from "./testing-controls.js";
import { scoreTexts } from "./texts.js";
import { heldOut, type Verdict } from "./verdicts.js";

function CostOutcome({ verdict }: { verdict: Verdict }): JSX.Element | null {
  const { t } = useApp();
  const { report, judging } = verdict;
  if (!("classes" in report)) return null;
  const costs = costMatrix(judging, report.classes.length);
  return (
    <>
      <Headline verdict={verdict} />
      <TestMatrix report={report} />
      <Working lines={costWorking(heldOut(report).confusion, costs, t)} />
      <p class="help">{t(balanceTexts.ensembleHint)}</p>
    </>
  );
}

function Outcome({ view, verdict }: { view: ScoreView; verdict: Verdict }): JSX.Element | null {
  const { report, ranking } = verdict;
  if (view === "folds") return <FoldsView verdict={verdict} />;
  if (view === "imbalance") return <CostOutcome verdict={verdict} />;
  if (view === "curves" && ranking && "classes" in report)
    return <CurvesView ranking={ranking} report={report} />;
  return <MeasuresView verdict={verdict} />;
}

function Tested({ view }: { view: ScoreView }): JSX.Element {
  const { scorer, store, t } = useApp();
  const verdict = scorer.verdict.value;
  if (view === "tuning") return <StudyView />;
  return (
    <>
      {view === "imbalance" ? (
        <ImbalanceControls />
      ) : (
        view !== "curves" && <MethodControl labelPlace="beside" />
      )}
      {view === "folds" && <MethodSettings />}
      {store.state.testing.method === "test-table" && !store.state.testTable && (
        <p>{t(scoreTexts.needsTestFile)}</p>
      )}
      <div class={`outcome ${scorer.isStale.value ? "stale" : ""}`}>
        {verdict && <Outcome view={view} verdict={verdict} />}
      </div>
    </>
  );
}

export function ScoresPanel({ view }: { view: ScoreView }): JSX.Element {
  const { lab } = useApp();
  const views = scoreViewsFor(lab.value === "regress").filter((each) => each !== "by-hand-curves");
  const isTyped = view === "by-hand" || view === "by-hand-curves";
  return (
    <>
      <ViewSwitch views={views} shown={isTyped ? "by-hand" : view} names={SCORE_VIEWS} />
      <div class="explanation scoring">
        {isTyped ? <ByHandView view={view} /> : <Tested view={view} />}
      </div>
    </>
  );
}
