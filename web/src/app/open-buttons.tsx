import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { Dialog } from "../components/dialog.js";
import { fileTexts } from "../texts/files.js";
import { ui } from "../texts/ui.js";
import { useApp } from "./app.js";

function PasteDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { opener, t } = useApp();
  const [text, setText] = useState("");
  const open = (): void => {
    opener.open(t(ui.pastedName), text);
    onClose();
  };
  return (
    <Dialog
      title={t(ui.paste)}
      onClose={onClose}
      action={
        <button class="primary" disabled={text.trim() === ""} onClick={open}>
          {t(ui.useIt)}
        </button>
      }
    >
      <p>{t(ui.pasteHelp)}</p>
      <textarea
        rows={10}
        wrap="off"
        aria-label={t(ui.paste)}
        onInput={(event) => {
          setText(event.currentTarget.value);
        }}
      />
    </Dialog>
  );
}

export function OpenButtons(): JSX.Element {
  const { opener, store, t } = useApp();
  const picker = useRef<HTMLInputElement>(null);
  const [isPasting, setPasting] = useState(false);
  const file = opener.shownFile;
  return (
    <>
      <div class="button-row">
        <button onClick={() => picker.current?.click()}>{t(ui.open)}</button>
        <button
          onClick={() => {
            setPasting(true);
          }}
        >
          {t(ui.paste)}
        </button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            if (currentTarget.files?.length) opener.openFiles(Array.from(currentTarget.files));
            // So that picking the same file again, once it is mended, is a change.
            currentTarget.value = "";
          }}
        />
        {isPasting && (
          <PasteDialog
            onClose={() => {
              setPasting(false);
            }}
          />
        )}
      </div>
      {file && store.state.lab !== "bayes" && (
        <button
          onClick={() => {
            opener.previewed.value = file;
          }}
        >
          {t(fileTexts.preview)}
        </button>
      )}
    </>
  );
}
