import type { ReadonlySignal } from "@preact/signals";
import { describeProblem } from "goldpan";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { Task } from "../base/task.js";
import { useApp } from "../base/use-app.js";
import { CopyButton } from "../components/copy-button.js";
import { useTask } from "../components/use-task.js";
import { download, type FileOrder } from "./export.js";
import { FilePreview } from "./file-preview.js";
import { exportTexts as texts } from "./texts.js";

/** Long enough for the dialog to show that it is at work. */
const PAUSE_MILLISECONDS = 20;

/** Makes a file for a dialog, and gives its preview and its buttons. */
export function useFile(
  wanted: ReadonlySignal<FileOrder | undefined>,
): Record<"preview" | "actions", JSX.Element> {
  const { language, t } = useApp();
  const frame = useRef<HTMLIFrameElement>(null);
  const making = useTask(
    () =>
      new Task(
        () => wanted.value,
        async (file, options) => file.make(options),
        PAUSE_MILLISECONDS,
      ),
  );
  const [file, content, problem] = [wanted.value, making.current.value, making.problem.value];
  const isPage = file?.type === "text/html";
  return {
    preview: (
      <div class="file-preview" aria-busy={content === undefined && !problem}>
        {file && content !== undefined ? (
          <FilePreview file={file} content={content} frame={frame} />
        ) : (
          <p role="status">
            {problem ? describeProblem(problem, language.value) : t(texts.preparing)}
          </p>
        )}
      </div>
    ),
    actions: (
      <>
        {typeof content === "string" && isPage && (
          <button onClick={() => frame.current?.contentWindow?.print()}>{t(texts.print)}</button>
        )}
        {typeof content === "string" && !isPage && (
          <CopyButton label={texts.copy} text={content.replace(/^\uFEFF/, "")} />
        )}
        <button
          class="primary"
          disabled={content === undefined}
          onClick={() => file && download(file.fileName, content ?? "", file.type)}
        >
          {t(texts.download)}
        </button>
      </>
    ),
  };
}
