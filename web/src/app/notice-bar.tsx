import type { JSX } from "preact";

import { useApp } from "../base/use-app.js";
import { IconButton } from "../components/icon.js";
import { ui } from "../texts/ui.js";

export function NoticeBar(): JSX.Element | null {
  const { notice, t } = useApp();
  if (!notice.value) return null;
  const { lines, actions = [] } = notice.value;
  return (
    <div class="notice" role="alert">
      <div>
        <p>{lines.map(t).join(" ")}</p>
        {actions.map(({ label, run }) => (
          <button key={label.en} onClick={run}>
            {t(label)}
          </button>
        ))}
      </div>
      <IconButton
        icon="close"
        label={t(ui.close)}
        onClick={() => {
          notice.value = undefined;
        }}
      />
    </div>
  );
}
