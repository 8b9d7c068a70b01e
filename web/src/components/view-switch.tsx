import type { Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../base/use-app.js";
import { ui } from "../texts/ui.js";

/** The ways that the Model tab can show its subject. */
export function ViewSwitch<View extends string>({
  views,
  shown,
  names,
}: {
  views: readonly View[];
  shown: View | undefined;
  names: Record<View, Phrase>;
}): JSX.Element | null {
  const { store, t } = useApp();
  if (views.length < 2) return null;
  return (
    <div class="segmented views" role="group" aria-label={t(ui.views)}>
      {views.map((view) => (
        <button
          key={view}
          aria-pressed={view === shown}
          onClick={() => {
            store.look({ view });
          }}
        >
          {t(names[view])}
        </button>
      ))}
    </div>
  );
}
