import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { useSize } from "../base/use-size.js";
import { LayoutContext, layoutFor } from "../components/lab-frame.js";
import { later } from "../components/later.js";
import { PredictView } from "../labs/predict/predict-view.js";
import { LANGUAGE_TAGS } from "../texts/language-tags.js";
import { ui } from "../texts/ui.js";
import { Header } from "./header.js";
import { NoticeBar } from "./notice-bar.js";
import { useKeptFocus } from "./use-kept-focus.js";
import { usePageInput } from "./use-page-input.js";
import { canProject, useProjector } from "./use-projector.js";

const BayesView = later<object>(
  async () => (await import("../labs/bayes/bayes-view.js")).BayesView,
);
const ClusterView = later<object>(
  async () => (await import("../labs/cluster/cluster-view.js")).ClusterView,
);
const CompareView = later<object>(
  async () => (await import("../labs/compare/compare-view.js")).CompareView,
);
const CompletionView = later<object>(
  async () => (await import("../labs/completion/completion-view.js")).CompletionView,
);
const Preview = later<object>(async () => (await import("./opening/preview/preview.js")).Preview);

function RegressView(): JSX.Element {
  return useApp().completion.images.value ? <CompletionView /> : <PredictView />;
}

const ExportDialog = later(async () => (await import("../export/export-dialog.js")).ExportDialog);
const ShareDialog = later<object>(
  async () => (await import("../share/share-dialog.js")).ShareDialog,
);

const VIEWS = {
  lessons: later<object>(async () => (await import("../course/course-view.js")).CourseView),
  classify: PredictView,
  regress: RegressView,
  cluster: ClusterView,
  bayes: BayesView,
  compare: CompareView,
};

export function Page(): JSX.Element {
  const app = useApp();
  const root = useRef<HTMLDivElement>(null);
  const room = useRef<HTMLDivElement>(null);
  const width = useSize(room)?.width ?? innerWidth;
  const factor = useProjector(width);
  const isDropping = usePageInput(root);
  useKeptFocus(root);
  const layout = layoutFor(width / factor);
  const View = VIEWS[app.lab.value];
  return (
    <div ref={room} class={factor > 1 ? "room projected" : "room"} style={{ "--factor": factor }}>
      <div
        ref={root}
        class={`page ${layout} ${app.isEmbedded ? "embedded" : ""}`}
        lang={LANGUAGE_TAGS[app.language.value]}
      >
        <LayoutContext.Provider value={layout}>
          {app.accessTo("header") !== "hidden" && (
            <Header canProject={app.isStandalone && canProject(width)} />
          )}
          <NoticeBar />
          {app.opener.previewed.value && <Preview />}
          <View />
          {app.exporting.value !== undefined && <ExportDialog page={root} />}
          {app.sharing.value && <ShareDialog />}
        </LayoutContext.Provider>
        {isDropping && <div class="drop-target">{app.t(ui.dropHere)}</div>}
      </div>
    </div>
  );
}
