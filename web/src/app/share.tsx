import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { Dialog } from "../components/dialog.js";
import { writeLink } from "../state/write-link.js";
import { ui } from "../texts/ui.js";
import { useApp } from "./app.js";

function ShareDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { store, workbench, bayes, t } = useApp();
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const state = { ...store.state, ...workbench.choices(), ...bayes.choices() };
  const { hash, lacksData } = writeLink(state, "share");
  const link = location.href.split("#")[0] + hash;
  const isOwn = /[&.]content=/.test(hash);

  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      setCopied(false);
    }
  };
  return (
    <Dialog
      title={t(ui.share)}
      onClose={onClose}
      action={
        <button class="primary" onClick={() => void copy()}>
          {t(copied ? ui.copied : ui.copyLink)}
        </button>
      }
    >
      <p>{t(lacksData ? ui.linkLacksData : isOwn ? ui.linkHoldsData : ui.linkHelp)}</p>
      <textarea ref={field} readOnly rows={4} aria-label={t(ui.link)} value={link} />
      {copied === false && <p role="status">{t(ui.copyByHand)}</p>}
    </Dialog>
  );
}

export function ShareButton(): JSX.Element {
  const { t } = useApp();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        class="primary"
        onClick={() => {
          setOpen(true);
        }}
      >
        {t(ui.share)}
      </button>
      {isOpen && (
        <ShareDialog
          onClose={() => {
            setOpen(false);
          }}
        />
      )}
    </>
  );
}
