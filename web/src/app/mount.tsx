import { render } from "preact";

import { AppContext } from "../base/use-app.js";
import styles from "../styles/index.css";
import type { App } from "./app.js";
import { Page } from "./page.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

export function styledRootOf(host: Element): ShadowRoot {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  return root;
}

/** Shows a lab and sets it to work, until what this returns is called. */
export function mount(app: App, host: Element): () => void {
  const root = styledRootOf(host);
  render(
    <AppContext.Provider value={app}>
      <Page />
    </AppContext.Provider>,
    root,
  );
  const stop = app.start();
  return () => {
    render(null, root);
    stop();
  };
}
