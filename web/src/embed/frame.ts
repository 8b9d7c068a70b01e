// The messages between a lab in an iframe and the page around it. None holds a user's data.
import { limits } from "goldpan";
import * as v from "valibot";

import type { App } from "../app/app.js";
import { layoutFor } from "../components/lab-frame.js";
import { entriesOf, openLink } from "../state/link.js";
import { linkTexts } from "../texts/link.js";

const MOST_LINK_CHARACTERS = 100_000;

const order = v.strictObject({
  type: v.literal("goldpan:open"),
  link: v.pipe(v.string(), v.maxLength(MOST_LINK_CHARACTERS)),
  csv: v.optional(v.pipe(v.string(), v.maxLength(limits.bytes))),
});

function tell(message: object): void {
  parent.postMessage(message, "*");
}

export function talkToParent(app: App, element: HTMLElement): () => void {
  // The other layouts fill whatever height they are given, so they ask for the one that the frame began with.
  let given = innerHeight;
  const observer = new ResizeObserver(() => {
    given ||= innerHeight;
    const height = layoutFor(element.offsetWidth) === "narrow" ? element.offsetHeight : given;
    tell({ type: "goldpan:height", height });
    tell({ subject: "lti.frameResize", height });
  });
  observer.observe(element);

  const onMessage = ({ source, data }: MessageEvent<unknown>): void => {
    if (source !== parent || !v.is(v.object({ type: order.entries.type }), data)) return;
    const checked = v.safeParse(order, data);
    const opened = checked.success
      ? { ...openLink(entriesOf(checked.output.link), app.store.state), csv: checked.output.csv }
      : undefined;
    if (opened) app.open(opened);
    tell({
      type: "goldpan:opened",
      complaints: (opened?.complaints ?? [linkTexts.badMessage]).map(app.t),
    });
  };
  addEventListener("message", onMessage);
  tell({ type: "goldpan:ready" });
  return () => {
    observer.disconnect();
    removeEventListener("message", onMessage);
  };
}
