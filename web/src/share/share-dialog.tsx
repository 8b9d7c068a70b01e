import { useComputed, useSignal } from "@preact/signals";
import type { Phrase } from "goldpan";
import type { ComponentChildren, JSX } from "preact";
import { renderSVG } from "uqr";

import { useApp } from "../base/use-app.js";
import { CopyButton } from "../components/copy-button.js";
import { Dialog } from "../components/dialog.js";
import type { FileOrder } from "../export/export.js";
import { useFile } from "../export/use-file.js";
import { NO_PROGRESS } from "../state/course.js";
import { entriesOf, openLink } from "../state/link.js";
import type { State } from "../state/state.js";
import { writeLink } from "../state/write-link.js";
import { ui } from "../texts/ui.js";
import { PartChoices } from "./part-choices.js";
import { scormPackage } from "./scorm-package.js";
import { singleFile } from "./single-file.js";
import { shareTexts as texts } from "./texts.js";

type Way = keyof typeof texts.ways;

/** A code for more is too fine to scan across a room. */
const MOST_CHARACTERS_IN_CODE = 1800;
const LOCAL_PAGE = /^(?!https?:)|^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

function snippetFor(link: string): string {
  const frame = Object.assign(document.createElement("iframe"), {
    src: link,
    title: "Goldpan",
    width: "100%",
    height: "640",
  });
  frame.setAttribute("style", "border: 1px solid #ccc");
  frame.setAttribute("allow", "clipboard-write");
  return frame.outerHTML;
}

function fileFor(way: Way, state: State, link: string, title: string): FileOrder | undefined {
  if (way === "file")
    return {
      fileName: "goldpan.html",
      type: "text/html",
      make: async () => new Blob([await singleFile(state)]),
    };
  if (way === "scorm")
    return {
      fileName: "goldpan-scorm.zip",
      type: "application/zip",
      make: () => scormPackage(state, title),
    };
  if (way !== "code" || link.length > MOST_CHARACTERS_IN_CODE) return undefined;
  return {
    fileName: "goldpan-qr.svg",
    type: "image/svg+xml",
    make: () => new Blob([renderSVG(link, { border: 4 })]),
  };
}

export function ShareDialog(): JSX.Element {
  const app = useApp();
  const { store, sharing, t } = app;
  const { restrictions } = app;
  const way = useSignal<Way>("link");
  // A teacher's own answers and trial number must not reach the class.
  const state = useComputed((): State => ({
    ...{ ...store.state, ...app.choices(), ...restrictions.value },
    course: { ...store.state.course, ...NO_PROGRESS, student: "" },
  }));
  const written = useComputed(() => writeLink(state.value, "share"));
  const link = useComputed(() => location.href.split("#")[0] + written.value.hash);
  // A file holds what the link names, so no table goes along that is open in another lab.
  const shown = useComputed(() => openLink(entriesOf(written.value.hash), state.value).state);
  const file = useFile(
    useComputed(() => fileFor(way.value, shown.value, link.value, app.courseTitle.value)),
  );

  const { lacksData, hash } = written.value;
  const isLocal = LOCAL_PAGE.test(link.value);
  const isTooLong = way.value === "code" && link.value.length > MOST_CHARACTERS_IN_CODE;
  const cautions = [
    lacksData && texts.lacksData,
    isLocal && texts.isLocal,
    isTooLong && texts.codeTooLong,
  ].filter((caution) => caution !== false);
  const aboutLink = (help: Phrase, body: ComponentChildren): JSX.Element => (
    <>
      <p>
        {[
          ...(lacksData || isTooLong ? [] : [help]),
          ...(/[&.]content=/.test(hash) ? [texts.holdsData] : []),
        ]
          .map(t)
          .join(" ")}
      </p>
      {body}
      {cautions.length > 0 && (
        <div class="warning">
          <p>{cautions.map(t).join(" ")}</p>
          <button onClick={() => (way.value = "file")}>{t(texts.useFile)}</button>
        </div>
      )}
    </>
  );
  const aboutFile = (help: Phrase): JSX.Element => (
    <>
      <p>{t(help)}</p>
      {file.preview}
    </>
  );
  const box = (label: Phrase, text: string): JSX.Element => (
    <textarea readOnly rows={5} aria-label={t(label)} value={text} />
  );
  const copyLink = <CopyButton isPrimary label={texts.copyLink} text={link.value} />;
  const snippet = snippetFor(link.value);
  const panels: Record<Way, () => [body: ComponentChildren, action: ComponentChildren]> = {
    link: () => [aboutLink(texts.linkHelp, box(texts.ways.link, link.value)), copyLink],
    code: () => [aboutLink(texts.codeHelp, !isTooLong && file.preview), file.actions],
    embed: () => [
      aboutLink(texts.embedHelp, box(texts.snippet, snippet)),
      <CopyButton key="code" isPrimary label={texts.copyCode} text={snippet} />,
    ],
    file: () => [aboutFile(texts.fileHelp), file.actions],
    scorm: () => [aboutFile(texts.scormHelp), file.actions],
    parts: () => [
      <>
        <p>{t(texts.partsHelp)}</p>
        <PartChoices state={state.value} onChange={(next) => (restrictions.value = next)} />
      </>,
      <button key="on" class="primary" onClick={() => (way.value = "link")}>
        {t(texts.ways.link)}
      </button>,
    ],
  };
  const { lab, course } = state.value;
  const hasCourse = lab === "lessons" && (course.lesson !== null || course.exercises.length > 0);
  const ways = (Object.keys(panels) as Way[]).filter((each) => each !== "scorm" || hasCourse);
  const [body, action] = panels[way.value]();
  return (
    <Dialog
      kind={`sharing ${way.value}-way`}
      title={t(ui.share)}
      onClose={() => (sharing.value = false)}
      action={action}
    >
      <div class={`share way-${way.value}`}>
        <div class="segmented views" role="group" aria-label={t(ui.views)}>
          {ways.map((each) => (
            <button key={each} aria-pressed={each === way.value} onClick={() => (way.value = each)}>
              {t(texts.ways[each])}
            </button>
          ))}
        </div>
        {body}
      </div>
    </Dialog>
  );
}
