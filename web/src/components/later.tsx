import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { useApp } from "../app/app.js";
import { ui } from "../texts/ui.js";
import { useBusy } from "./use-busy.js";

/** A component whose code is fetched when it is first shown. */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  let Loaded: ComponentType<Props> | undefined;
  return function Later(props) {
    const { notice } = useApp();
    const [isLoading, setLoading] = useState(!Loaded);
    useBusy(isLoading);
    useLayoutEffect(() => {
      if (!isLoading) return;
      const retry = (): void => {
        notice.value = undefined;
        setLoading(true);
      };
      void load()
        .then(
          (component) => (Loaded = component),
          () =>
            (notice.value = {
              lines: [ui.partMissing],
              actions: [{ label: ui.retry, run: retry }],
            }),
        )
        .then(() => setLoading(false));
    }, [isLoading]);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
