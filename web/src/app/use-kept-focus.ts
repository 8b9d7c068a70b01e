import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** When a control that the keyboard is on goes away, the focus moves to what held it, and not to the page's start. */
export function useKeptFocus(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const page = root.current;
    if (!page) return undefined;
    let path: EventTarget[] = [];
    const remember = (event: FocusEvent): void => {
      const isByKeyboard =
        event.target instanceof Element && event.target.matches(":focus-visible");
      path = isByKeyboard ? event.composedPath() : [];
    };
    const observer = new MutationObserver(() => {
      const [focused, ...holders] = path.filter((each) => each instanceof HTMLElement);
      if (path.length === 0 || focused.isConnected) return;
      path = [];
      const holder = holders.find(({ isConnected }) => isConnected);
      if (!holder || document.activeElement !== document.body) return;
      if (!holder.hasAttribute("tabindex")) holder.tabIndex = -1;
      holder.focus({ preventScroll: true });
    });
    page.addEventListener("focusin", remember);
    observer.observe(page, { childList: true, subtree: true });
    return () => {
      page.removeEventListener("focusin", remember);
      observer.disconnect();
    };
  }, [root]);
}
