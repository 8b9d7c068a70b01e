import { effect } from "@preact/signals";
import { render } from "preact";

import { App, AppContext } from "./app/app.js";
import { Page } from "./app/page.js";
import { followAddress, readAddress } from "./state/address.js";
import type { LinkEntry } from "./state/link-reader.js";
import { openLink } from "./state/link.js";
import styles from "./styles/index.css";

/** Attributes that belong to the host page, and not to the link. */
const HOST_ATTRIBUTE =
  /^(id|class|style|slot|part|title|role|dir|hidden|tabindex|standalone|(aria|data)-.*|on.*|_.*)$/;

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/**
 * `<goldpan-lab>`. Its attributes are the link's keys. With `standalone` it is the whole page, and
 * keeps its state in the address.
 */
export class GoldpanLab extends HTMLElement {
  private readonly root = this.attachShadow({ mode: "open" });
  private app: Promise<App> | undefined;
  private stops: (() => void)[] = [];

  connectedCallback(): void {
    this.root.adoptedStyleSheets = [sheet];
    this.setAttribute("aria-busy", "true");
    // Moving the element within its page keeps its work.
    void (this.app ??= this.createApp()).then((app) => {
      if (this.isConnected && this.stops.length === 0) this.show(app);
    });
  }

  disconnectedCallback(): void {
    render(null, this.root);
    for (const stop of this.stops.splice(0)) stop();
  }

  private async createApp(): Promise<App> {
    const isStandalone = this.hasAttribute("standalone");
    const entries = Array.from(this.attributes, ({ name, value }): LinkEntry => [name, value]);
    const opened = isStandalone
      ? await readAddress()
      : openLink(entries.filter(([name]) => !HOST_ATTRIBUTE.test(name)));
    const app = new App(opened.state, isStandalone);
    app.takeUp(opened);
    return app;
  }

  private show(app: App): void {
    if (app.isStandalone) document.body.style.margin = "0";
    render(
      <AppContext.Provider value={app}>
        <Page />
      </AppContext.Provider>,
      this.root,
    );
    this.stops = [
      ...(app.isStandalone ? [followAddress(app.store, app.complain, app.takeUp)] : []),
      app.start(),
      effect(() => {
        this.setAttribute("aria-busy", String(app.isBusy.value));
      }),
    ];
  }
}
