import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { IconButton } from "../../../components/icon.js";
import { ui } from "../../../texts/ui.js";

/** It floats, so that it moves nothing under the pointer, and is in sight however far a phone has scrolled. */
export function Refusal(): JSX.Element {
  const { bayes, t } = useApp();
  const { refusal } = bayes.editor;
  return (
    <div class="refusal" role="alert">
      {refusal.value && (
        <div>
          <p>{t(refusal.value.reason)}</p>
          <IconButton
            icon="close"
            label={t(ui.close)}
            onClick={() => (refusal.value = undefined)}
          />
        </div>
      )}
    </div>
  );
}
