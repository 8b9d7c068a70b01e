import { useSignal } from "@preact/signals";
import { groups } from "d3-array";
import { describeProblem } from "goldpan";
import type { JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { useApp } from "../app/app.js";
import { Task } from "../app/task.js";
import { CopyButton } from "../components/copy-button.js";
import { Dialog } from "../components/dialog.js";
import { useTask } from "../components/use-task.js";
import { download, type Export } from "./export.js";
import { exportsOf } from "./exports.js";
import { FilePreview } from "./file-preview.js";
import { exportTexts as texts } from "./texts.js";

function Choices({
  files,
  chosen,
}: {
  files: readonly Export[];
  chosen: Export | undefined;
}): JSX.Element {
  const { exporting, t } = useApp();
  return (
    <div class="export-choices">
      {groups(files, ({ group }) => t(group)).map(([group, own]) => (
        <div key={group} role="group" aria-label={group}>
          <span class="muted">{group}</span>
          <div>
            {own.map((file) => (
              <button
                key={file.id}
                aria-pressed={file === chosen}
                onClick={() => (exporting.value = file.id)}
              >
                {t(file.label)}
              </button>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

export function ExportDialog({ page }: { page: RefObject<HTMLElement | null> }): JSX.Element {
  const app = useApp();
  const { exporting, isBusy, language, t } = app;
  const frame = useRef<HTMLIFrameElement>(null);
  const files = useSignal<Export[]>([]);
  // After the page has drawn its final picture, so that no file holds a stale one.
  useEffect(() => {
    if (page.current) files.value = exportsOf(app, page.current);
  }, [isBusy.value, language.value]);
  const chosenOf = (): Export | undefined =>
    files.value.find(({ id }) => id === exporting.value) ?? files.value.at(0);
  const making = useTask(
    () =>
      new Task(
        () => (isBusy.value && chosenOf()?.id !== "work" ? undefined : chosenOf()),
        async (file, options) => file.make(options),
        20,
      ),
  );
  const [chosen, content, problem] = [chosenOf(), making.current.value, making.problem.value];
  const isPage = chosen?.type === "text/html";
  return (
    <Dialog
      title={t(texts.title)}
      onClose={() => (exporting.value = undefined)}
      action={
        <>
          {typeof content === "string" && isPage && (
            <button onClick={() => frame.current?.contentWindow?.print()}>{t(texts.print)}</button>
          )}
          {typeof content === "string" && !isPage && (
            <CopyButton key={chosen?.id} label={texts.copy} text={content.replace(/^\uFEFF/, "")} />
          )}
          <button
            class="primary"
            disabled={content === undefined}
            onClick={() => chosen && download(chosen.fileName, content ?? "", chosen.type)}
          >
            {t(texts.download)}
          </button>
        </>
      }
    >
      <div class="export">
        <Choices files={files.value} chosen={chosen} />
        <div class="file-preview" aria-busy={content === undefined && !problem}>
          {chosen && content !== undefined ? (
            <FilePreview key={chosen.id} file={chosen} content={content} frame={frame} />
          ) : (
            <p role="status">
              {problem ? describeProblem(problem, language.value) : t(texts.preparing)}
            </p>
          )}
        </div>
        <p class="help">{chosen && t(chosen.help)}</p>
      </div>
    </Dialog>
  );
}
