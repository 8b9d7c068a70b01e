import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { ui } from "../texts/ui.js";

function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof Element &&
    target.matches("textarea, input:not([type=range], [type=checkbox])")
  );
}

/** A copied table whose plain text would lose its shape, through merged cells or breaks in cells. */
function tableIn(html: string): string | undefined {
  const table = /<table[\s>][^]*<\/table>/i.exec(html)?.[0];
  return table && /<(br|p|div)\b|(row|col)span="?([2-9]|\d\d)/i.test(table) ? table : undefined;
}

/**
 * Dropping, pasting, and the keys for undo. An embedded lab hears only what happens inside it.
 * Returns whether a file is being held over it.
 */
export function usePageInput(root: RefObject<HTMLElement | null>): boolean {
  const app = useApp();
  const { opener, isStandalone, t } = app;
  const takesFiles = app.accessTo("data") === "shown";
  const [isDropping, setDropping] = useState(false);

  useEffect(() => {
    const area = isStandalone ? document.documentElement : root.current;
    const listening = new AbortController();
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => area?.addEventListener(type, listener, listening);

    on("dragover", (event) => {
      if (!takesFiles || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDropping(true);
    });
    on("dragleave", () => {
      setDropping(false);
    });
    on("drop", (event) => {
      setDropping(false);
      const files = Array.from(event.dataTransfer?.files ?? []);
      if (!takesFiles || files.length === 0) return;
      event.preventDefault();
      opener.openFiles(files);
    });
    on("paste", (event) => {
      if (!takesFiles || isTyping(event)) return;
      // A spreadsheet puts a picture of the cells on the clipboard beside their text.
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const file = event.clipboardData?.files.item(0);
      const html = event.clipboardData?.getData("text/html") ?? "";
      if (text.trim().includes("\n")) opener.open(t(ui.pastedName), tableIn(html) ?? text);
      else if (file) opener.openFiles([file]);
    });
    on("keydown", (event) => {
      const key = event.key.toLowerCase();
      if ((event.ctrlKey || event.metaKey) && !isTyping(event) && ["z", "y"].includes(key)) {
        event.preventDefault();
        const { store } = app.inner.value ?? app;
        if (key === "y" || event.shiftKey) store.redo();
        else store.undo();
      }
      // A key that a control here uses must not also turn a host's slide.
      const [target] = event.composedPath();
      const isField = target instanceof Element && target.matches("input, textarea, select");
      if (event.defaultPrevented || isField) event.stopPropagation();
    });
    return () => {
      listening.abort();
    };
  }, [app, root, takesFiles]);

  return isDropping;
}
