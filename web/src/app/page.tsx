import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { later } from "../components/later.js";
import { useSize } from "../components/use-size.js";
import { BayesView } from "../labs/bayes/bayes-view.js";
import { ClusterView } from "../labs/cluster/cluster-view.js";
import { CompareView } from "../labs/compare/compare-view.js";
import { CompletionView } from "../labs/completion/completion-view.js";
import { PredictView } from "../labs/predict/predict-view.js";
import { LANGUAGE_TAGS } from "../texts/language-tags.js";
import { ui } from "../texts/ui.js";
import { useApp } from "./app.js";
import { Header } from "./header.js";
import { LayoutContext, layoutFor } from "./lab-frame.js";
import { NoticeBar } from "./notice-bar.js";
import { Preview } from "./opening/preview/preview.js";
import { usePageInput } from "./use-page-input.js";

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
  const size = useSize(root);
  const isDropping = usePageInput(root);
  const layout = layoutFor(size?.width ?? innerWidth);
  const View = VIEWS[app.lab.value];
  return (
    <div
      ref={root}
      class={`page ${layout} ${app.isEmbedded ? "embedded" : ""}`}
      lang={LANGUAGE_TAGS[app.language.value]}
    >
      <LayoutContext.Provider value={layout}>
        {app.accessTo("header") !== "hidden" && <Header />}
        <NoticeBar />
        <Preview />
        <View />
        {app.exporting.value !== undefined && <ExportDialog page={root} />}
        {app.sharing.value && <ShareDialog />}
      </LayoutContext.Provider>
      {isDropping && <div class="drop-target">{app.t(ui.dropHere)}</div>}
    </div>
  );
}
