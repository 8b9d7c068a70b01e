import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { ui } from "../texts/ui.js";

interface Props {
  title: string;
  /** Its classes, for one with a size of its own. */
  kind?: string;
  action: ComponentChildren;
  children: ComponentChildren;
  onClose: () => void;
}

export function Dialog({ title, kind, action, children, onClose }: Props): JSX.Element {
  const { t } = useApp();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={kind} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
      <div class="dialog-actions">
        <button onClick={() => dialog.current?.close()}>{t(ui.close)}</button>
        {action}
      </div>
    </dialog>
  );
}
