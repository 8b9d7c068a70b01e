import type { JSX } from "preact";

import { useApp } from "../base/use-app.js";
import { Icon, IconButton } from "../components/icon.js";
import { Part } from "../components/part.js";
import { LABS } from "../state/state.js";
import { ui } from "../texts/ui.js";

function LabButtons(): JSX.Element {
  const { store, lab, t } = useApp();
  return (
    <nav aria-label={t(ui.labs)}>
      {LABS.map((each) => (
        <button
          key={each}
          aria-current={each === lab.value ? "page" : undefined}
          onClick={() => {
            if (each !== lab.value) store.look({ lab: each, step: null, view: null, ask: null });
          }}
        >
          {t(ui.lab[each])}
        </button>
      ))}
    </nav>
  );
}

export function Header({ canProject }: { canProject: boolean }): JSX.Element {
  const app = useApp();
  const { t, language, sharing, isStandalone } = app;
  const { store, exporting } = app.inner.value ?? app;
  const other = language.value === "en" ? "zh" : "en";
  return (
    <header class="header">
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M1 11h22l-5 9H6z" />
          <circle cx="12" cy="6" r="3.5" />
        </svg>
        <span>Goldpan</span>
      </h1>
      <Part name="labs">
        <LabButtons />
      </Part>
      <div class="actions">
        <IconButton
          icon="undo"
          label={t(ui.undo)}
          disabled={!store.canUndo.value}
          onClick={() => store.undo()}
        />
        <IconButton
          icon="redo"
          label={t(ui.redo)}
          disabled={!store.canRedo.value}
          onClick={() => store.redo()}
        />
        {canProject && (
          <IconButton
            icon="projector"
            label={t(ui.projector)}
            isPressed={app.isProjected.value}
            onClick={() => app.store.look({ projector: !app.isProjected.value })}
          />
        )}
        <button class="quiet" lang={other} onClick={() => app.store.look({ lang: other })}>
          {ui.languageName[other]}
        </button>
        <Part name="export">
          <button class="with-icon" title={t(ui.export)} onClick={() => (exporting.value = "")}>
            <Icon name="download" />
            <span>{t(ui.export)}</span>
          </button>
        </Part>
        {isStandalone && (
          <Part name="share">
            <button class="primary" onClick={() => (sharing.value = true)}>
              {t(ui.share)}
            </button>
          </Part>
        )}
      </div>
    </header>
  );
}
