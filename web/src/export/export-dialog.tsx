import { useComputed, useSignal } from "@preact/signals";
import { groups } from "d3-array";
import type { JSX, RefObject } from "preact";
import { useEffect } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { Dialog } from "../components/dialog.js";
import { ui } from "../texts/ui.js";
import type { Export } from "./export.js";
import { exportsOf } from "./exports.js";
import { useFile } from "./use-file.js";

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
  const files = useSignal<Export[]>([]);
  // After the page has drawn its final picture, so that no file holds a stale one.
  useEffect(() => {
    if (page.current) files.value = exportsOf(app, page.current);
  }, [isBusy.value, language.value]);
  const chosen = useComputed(
    () => files.value.find(({ id }) => id === exporting.value) ?? files.value.at(0),
  );
  const { preview, actions } = useFile(
    useComputed(() => (isBusy.value && chosen.value?.id !== "work" ? undefined : chosen.value)),
  );
  return (
    <Dialog
      kind="exporting"
      title={t(ui.export)}
      onClose={() => (exporting.value = undefined)}
      action={actions}
    >
      <div class="export">
        <Choices files={files.value} chosen={chosen.value} />
        {preview}
        <p class="help">{chosen.value && t(chosen.value.help)}</p>
      </div>
    </Dialog>
  );
}
