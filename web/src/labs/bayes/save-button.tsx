import { describeProblem, NETWORK_FORMATS, type NetworkFormat } from "goldpan";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { useApp } from "../../app/app.js";
import { library } from "../../app/library.js";
import { problemOf } from "../../app/task.js";
import { Dialog } from "../../components/dialog.js";
import { Select } from "../../components/fields.js";
import { inShownNames } from "./nodes.js";
import { bayesTexts } from "./texts.js";

/** A box with more text than this freezes the page. */
const MOST_CHARACTERS_SHOWN = 200_000;

function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function SaveDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { bayes, store, language, t } = useApp();
  const [id, setId] = useState<NetworkFormat>("bif");
  const [file, setFile] = useState<{ text?: string; failure?: string }>({});
  const { network } = store.state;
  const name = network.kind === "own" ? network.name.replace(/\.\w+$/, "") : network.id;
  const [{ extension, mediaType }] = NETWORK_FORMATS.filter((format) => format.id === id);

  useEffect(() => {
    const nodes = inShownNames(bayes.editor.placedNodes, bayes.nameOf.value);
    const writing = new AbortController();
    setFile({});
    void library()
      .then(async (gp) => ({
        text: await gp.writeNetwork({ name, nodes }, id, { signal: writing.signal }),
      }))
      .catch((thrown: unknown) => ({ failure: describeProblem(problemOf(thrown), language.value) }))
      .then((outcome) => {
        if (!writing.signal.aborted) setFile(outcome);
      });
    return () => writing.abort();
  }, [id]);

  const { text, failure } = file;
  return (
    <Dialog
      title={t(bayesTexts.saveTitle)}
      onClose={onClose}
      action={
        <button
          class="primary"
          disabled={!text}
          onClick={() => download(`${name}.${extension}`, text ?? "", mediaType)}
        >
          {t(bayesTexts.download)}
        </button>
      }
    >
      <Select
        label={t(bayesTexts.format)}
        value={id}
        options={NETWORK_FORMATS.map((format) => ({ value: format.id, label: format.name }))}
        onChange={setId}
      />
      {failure && <p role="alert">{failure}</p>}
      {(text?.length ?? 0) <= MOST_CHARACTERS_SHOWN && (
        <textarea
          readOnly
          rows={10}
          wrap="off"
          aria-label={t(bayesTexts.fileText)}
          value={text ?? ""}
        />
      )}
    </Dialog>
  );
}

export function SaveButton(): JSX.Element {
  const { t } = useApp();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>{t(bayesTexts.save)}</button>
      {isOpen && <SaveDialog onClose={() => setOpen(false)} />}
    </>
  );
}
