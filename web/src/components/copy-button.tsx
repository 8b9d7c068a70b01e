import type { Phrase } from "goldpan";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { ui } from "../texts/ui.js";

/** Where the clipboard is forbidden, it selects the text box of its dialog, and says so. */
export function CopyButton({
  label,
  text,
  isPrimary,
}: {
  label: Phrase;
  text: string;
  isPrimary?: boolean;
}): JSX.Element {
  const { t } = useApp();
  const [outcome, setOutcome] = useState<{ text: string; isCopied: boolean }>();
  const copy = async (button: HTMLElement): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, isCopied: true });
    } catch {
      const dialog = button.closest("dialog");
      const box = dialog?.querySelector("textarea");
      box?.select();
      setOutcome({ text, isCopied: false });
    }
  };
  const isCopied = outcome?.text === text ? outcome.isCopied : undefined;
  return (
    <>
      {isCopied === false && <p role="status">{t(ui.copyByHand)}</p>}
      <button
        class={isPrimary ? "primary" : ""}
        onClick={({ currentTarget }) => void copy(currentTarget)}
      >
        {t(isCopied ? ui.copied : label)}
      </button>
    </>
  );
}
