import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { fileTexts } from "../texts/files.js";
import { ui } from "../texts/ui.js";
import { Dialog } from "./dialog.js";
import { FileButton } from "./file-button.js";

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

function AddressDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { opener, t } = useApp();
  const [address, setAddress] = useState("");
  const open = (): void => {
    // People leave the scheme off, and would then be sent to a folder of this site.
    opener.fetch(address.trim().replace(/^(?=[\w-]+(\.[\w-]+)+(:\d+)?\/)/, "https://"));
    onClose();
  };
  const isBlank = address.trim() === "";
  return (
    <Dialog
      title={t(fileTexts.addressTitle)}
      onClose={onClose}
      action={
        <button class="primary" disabled={isBlank} onClick={open}>
          {t(fileTexts.fetchIt)}
        </button>
      }
    >
      <p>{t(fileTexts.addressHelp)}</p>
      <input
        type="text"
        inputMode="url"
        aria-label={t(fileTexts.addressLabel)}
        placeholder="https://"
        onInput={({ currentTarget }) => setAddress(currentTarget.value)}
        onKeyUp={({ key }) => key === "Enter" && !isBlank && open()}
      />
    </Dialog>
  );
}

/** `onNew` starts from nothing. */
export function OpenButtons({ onNew }: { onNew: () => void }): JSX.Element {
  const { opener, store, t } = useApp();
  const [dialog, setDialog] = useState<"paste" | "address">();
  const close = (): void => setDialog(undefined);
  const file = opener.shownFile;
  return (
    <>
      <div class="button-row two-by-two">
        <FileButton multiple onFiles={(files) => opener.openFiles(files)}>
          {t(ui.open)}
        </FileButton>
        <button onClick={() => setDialog("paste")}>{t(ui.paste)}</button>
        <button onClick={() => setDialog("address")}>{t(fileTexts.address)}</button>
        <button onClick={onNew}>{t(ui.startAnew)}</button>
        {dialog === "paste" && <PasteDialog onClose={close} />}
        {dialog === "address" && <AddressDialog onClose={close} />}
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
