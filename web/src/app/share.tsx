import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { CopyButton } from "../components/copy-button.js";
import { Dialog } from "../components/dialog.js";
import { writeLink } from "../state/write-link.js";
import { ui } from "../texts/ui.js";
import { useApp } from "./app.js";

function ShareDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const app = useApp();
  const { store, t } = app;
  const state = { ...store.state, ...app.choices() };
  const { hash, lacksData } = writeLink(state, "share");
  const link = location.href.split("#")[0] + hash;
  const isOwn = /[&.]content=/.test(hash);
  return (
    <Dialog
      title={t(ui.share)}
      onClose={onClose}
      action={<CopyButton isPrimary label={ui.copyLink} text={link} />}
    >
      <p>{t(lacksData ? ui.linkLacksData : isOwn ? ui.linkHoldsData : ui.linkHelp)}</p>
      <textarea readOnly rows={4} aria-label={t(ui.link)} value={link} />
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
