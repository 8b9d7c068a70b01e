import { useLayoutEffect } from "preact/hooks";

import { useApp } from "../base/use-app.js";

/** Counts a component's own waiting towards the element's `aria-busy`. */
export function useBusy(isBusy: boolean): void {
  const { waitingCount } = useApp();
  useLayoutEffect(() => {
    if (!isBusy) return undefined;
    waitingCount.value++;
    // Later, so that what takes over can say that it is busy first.
    return () => queueMicrotask(() => waitingCount.value--);
  }, [isBusy]);
}
