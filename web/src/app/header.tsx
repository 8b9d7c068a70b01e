import type { JSX } from "preact";

import { Icon, IconButton } from "../components/icon.js";
import { exportTexts } from "../export/texts.js";
import { LABS } from "../state/state.js";
import { ui } from "../texts/ui.js";
import { useApp } from "./app.js";
import { ShareButton } from "./share.js";

export function Header(): JSX.Element {
  const { store, t, lab, language, exporting, isStandalone } = useApp();
  const other = language.value === "en" ? "zh" : "en";
  return (
    <header class="header">
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M1 11h22l-5 9H6z" />
          <circle cx="12" cy="6" r="3.5" />
        </svg>
        Goldpan
      </h1>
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
      <div class="actions">
        <IconButton
          icon="undo"
          label={t(ui.undo)}
          disabled={!store.canUndo.value}
          onClick={() => {
            store.undo();
          }}
        />
        <IconButton
          icon="redo"
          label={t(ui.redo)}
          disabled={!store.canRedo.value}
          onClick={() => {
            store.redo();
          }}
        />
        <button
          class="quiet"
          lang={other}
          onClick={() => {
            store.look({ lang: other });
          }}
        >
          {ui.languageName[other]}
        </button>
        <button
          class="with-icon"
          title={t(exportTexts.title)}
          onClick={() => (exporting.value = "")}
        >
          <Icon name="download" />
          <span>{t(exportTexts.title)}</span>
        </button>
        {isStandalone && <ShareButton />}
      </div>
    </header>
  );
}
