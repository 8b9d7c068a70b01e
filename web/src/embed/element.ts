import { fromBase64 } from "@exodus/bytes/base64.js";
import { effect } from "@preact/signals";

import { App } from "../app/app.js";
import { mount, styledRootOf } from "../app/mount.js";
import { library } from "../base/library.js";
import { keepForOffline } from "../site/offline.js";
import { followAddress, readAddress } from "../state/address.js";
import type { LinkEntry } from "../state/link-reader.js";
import { entriesOf, type Opened, openLink } from "../state/link.js";
import { openWork, UnusableFile, WORK_TYPE } from "../state/saved-file.js";
import type { State } from "../state/state.js";
import { writeLink } from "../state/write-link.js";
import { talkToParent } from "./frame.js";

/** Attributes that belong to the host page, and not to the link. */
const HOST_ATTRIBUTE =
  /^(id|class|style|slot|part|title|role|dir|hidden|tabindex|width|height|markdown|standalone|scorm|(aria|data)-.*|on.*|_.*)$/;
const CHANGE_MILLISECONDS = 100;

/** Until then, an element may not have its children yet. */
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

/**
 * `<goldpan-lab>`. Its attributes are the link's keys. With `standalone` it is the whole page, and
 * keeps its state in the address.
 */
export class GoldpanLab extends HTMLElement {
  private app: App | undefined;
  private starting: Promise<App> | undefined;
  private stops: (() => void)[] = [];
  private wanted: { link?: string; csv?: string } = {};
  private readonly sight = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && void this.show(),
    {
      rootMargin: "200px",
    },
  );

  constructor() {
    super();
    styledRootOf(this);
    new MutationObserver((records) => {
      if (records.every(({ attributeName }) => HOST_ATTRIBUTE.test(attributeName ?? ""))) return;
      this.wanted.link = undefined;
      this.reopen();
    }).observe(this, { attributes: true });
    // A page may set these before this script has come, which would hide the accessors.
    for (const name of ["link", "csv"] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) this[name] = String(early.value);
    }
  }

  /** The whole state, as the part of a link after `#`. Setting it takes the place of the attributes. */
  get link(): string {
    const { app } = this;
    return app
      ? writeLink({ ...app.store.state, ...app.choices() }, "share").hash.slice(1)
      : (this.wanted.link ?? "");
  }

  set link(link: string) {
    this.wanted.link = link;
    this.reopen();
  }

  /** The text of a table, in any format that a file may have. At first it is the element's own text. */
  get csv(): string {
    return this.wanted.csv ?? (this.hasAttribute("standalone") ? "" : this.textContent.trim());
  }

  set csv(text: string) {
    this.wanted.csv = text;
    this.reopen();
  }

  connectedCallback(): void {
    this.setAttribute("aria-busy", "true");
    if (this.hasAttribute("standalone")) void this.show();
    else this.sight.observe(this);
  }

  /** Moving the element within its page keeps its work. */
  disconnectedCallback(): void {
    this.sight.disconnect();
    for (const stop of this.stops.splice(0)) stop();
  }

  private get savedWork(): string | undefined {
    return this.querySelector(`script[type="${WORK_TYPE}"]`)?.textContent;
  }

  private openedByPage(present?: State): Opened {
    const { link } = this.wanted;
    const attributes = Array.from(this.attributes, ({ name, value }): LinkEntry => [name, value]);
    const entries =
      link === undefined
        ? attributes.filter(([name]) => !HOST_ATTRIBUTE.test(name))
        : entriesOf(link);
    const opened = openLink(entries, present);
    return entries.some(([key]) => key.toLowerCase() === "data")
      ? opened
      : { ...opened, csv: this.csv };
  }

  private reopen(): void {
    const opened = this.app && this.openedByPage(this.app.store.state);
    if (opened) this.app?.open(opened);
  }

  private async openedByAddress(): Promise<Opened> {
    const { savedWork } = this;
    try {
      const saved =
        savedWork === undefined ? undefined : { ...openWork(fromBase64(savedWork)), shelf: [] };
      return await readAddress(saved, saved);
    } catch (thrown) {
      return { ...openLink([]), complaints: thrown instanceof UnusableFile ? [thrown.phrase] : [] };
    }
  }

  private async createApp(): Promise<App> {
    await parsed;
    const isStandalone = this.hasAttribute("standalone");
    const opened = isStandalone ? await this.openedByAddress() : this.openedByPage();
    this.app = new App(opened.state, isStandalone, this.hasAttribute("scorm"));
    this.app.takeUp(opened);
    return this.app;
  }

  private async show(): Promise<void> {
    this.sight.disconnect();
    // The module downloads while the page is laid out. The first task reports any failure.
    library().catch(() => undefined);
    const app = await (this.starting ??= this.createApp());
    if (!this.isConnected || this.stops.length > 0) return;
    this.stops = [
      mount(app, this),
      effect(() =>
        this.setAttribute("aria-busy", String(app.isBusy.value || app.waitingCount.value > 0)),
      ),
      this.announceChanges(app),
      ...(app.isStandalone ? this.takeOverPage(app) : []),
    ];
  }

  /** Once a change has paused and its picture is final, so that the event's listener reads a whole link. */
  private announceChanges({ store, isBusy, waitingCount }: App): () => void {
    let announced: State | undefined;
    return effect(() => {
      const { state } = store;
      if (isBusy.value || waitingCount.value > 0 || store.isMidGesture || state === announced)
        return undefined;
      const timer = setTimeout(() => {
        const type = announced ? "change" : "ready";
        announced = state;
        this.dispatchEvent(new Event(type, { bubbles: true }));
      }, CHANGE_MILLISECONDS);
      return () => clearTimeout(timer);
    });
  }

  private takeOverPage(app: App): (() => void)[] {
    document.body.style.margin = "0";
    this.addEventListener("ready", keepForOffline);
    return [
      followAddress(app.store, app.complain, app.takeUp),
      ...(window === parent ? [] : [talkToParent(app, this)]),
    ];
  }
}
