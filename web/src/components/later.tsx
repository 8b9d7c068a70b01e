import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { ui } from "../texts/ui.js";
import { useBusy } from "./use-busy.js";

/** A component whose code is fetched when it is first shown. */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  let Loaded: ComponentType<Props> | undefined;
  return function Later(props) {
    const { t } = useApp();
    const [isLoading, setLoading] = useState(!Loaded);
    useBusy(isLoading);
    useLayoutEffect(() => {
      if (!isLoading) return;
      load()
        .then((component) => (Loaded = component))
        .finally(() => setLoading(false))
        .catch(() => undefined);
    }, [isLoading]);
    if (Loaded) return <Loaded {...props} />;
    return isLoading ? null : (
      <div class="warning" role="alert">
        <p>{t(ui.partMissing)}</p>
        <button onClick={() => setLoading(true)}>{t(ui.retry)}</button>
      </div>
    );
  };
}
