import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { range } from "d3-array";
import type { CallOptions } from "goldpan";

import { Task } from "../../../base/task.js";
import type { Size } from "../../../base/use-size.js";
import type { Store } from "../../../state/store.js";
import { type Fit, oncePerFit } from "../fit.js";
import { paintModel, type Picture, resolutionFor } from "../picture.js";
import { memberAt, memberCountOf } from "./members.js";

export const MEMBERS_ON_A_PAGE = 11;
const THUMBNAIL = { width: 120, height: 90 };
const MOST_PIXELS = 500_000;
const PAUSE_MILLISECONDS = 30;

interface Page {
  fit: Fit;
  /** The members that there are so far, and the first of them on show. */
  count: number;
  first: number;
}

export interface Gallery extends Page {
  vote: Picture;
  thumbnails: Picture[];
}

const thumbnailsOf = oncePerFit(() => new Map<number, Picture>());

async function paintPage(page: Page, options: CallOptions): Promise<Gallery> {
  const { fit, count, first } = page;
  const thumbnails = [];
  for (const member of range(first, Math.min(count, first + MEMBERS_ON_A_PAGE))) {
    const picture =
      thumbnailsOf(fit).get(member) ?? (await paintModel(fit, THUMBNAIL, { member, ...options }));
    thumbnailsOf(fit).set(member, picture);
    thumbnails.push(picture);
  }
  const size = { width: 2 * THUMBNAIL.width, height: 2 * THUMBNAIL.height };
  return {
    ...page,
    thumbnails,
    vote: await paintModel(fit, size, { memberCount: count, ...options }),
  };
}

/** An ensemble's members in small, and in the plot the one that is pointed at or being stepped through. */
export class MemberPictures {
  readonly pointed = signal<number>();
  /** From 0, while the result is on show. */
  readonly page = signal(0);
  readonly gallery: Task<Page, Gallery>;
  readonly enlarging: Task<
    { fit: Fit; member: number; area: Size },
    { fit: Fit; member: number; picture: Picture }
  >;
  readonly onShow = computed(() => {
    const { latest, isBusy, current } = this.enlarging;
    return isBusy.value ? latest.value : current.value;
  });

  constructor(
    store: Store,
    settledFit: ReadonlySignal<Fit | undefined>,
    area: ReadonlySignal<Size | undefined>,
  ) {
    const step = store.field("step");
    const fit = computed(() =>
      settledFit.value && memberCountOf(settledFit.value) > 0 ? settledFit.value : undefined,
    );
    const stepped = computed(() => fit.value && memberAt(fit.value, step.value));
    this.gallery = new Task(
      () => {
        if (!fit.value) return undefined;
        const count = stepped.value === undefined ? memberCountOf(fit.value) : stepped.value + 1;
        const lastPage = Math.floor((count - 1) / MEMBERS_ON_A_PAGE);
        const page = stepped.value === undefined ? Math.min(this.page.value, lastPage) : lastPage;
        return { fit: fit.value, count, first: page * MEMBERS_ON_A_PAGE };
      },
      paintPage,
      PAUSE_MILLISECONDS,
    );
    this.enlarging = new Task(
      () => {
        const member = this.pointed.value ?? stepped.value;
        if (!fit.value || !area.value || member === undefined || member >= memberCountOf(fit.value))
          return undefined;
        return { fit: fit.value, member, area: area.value };
      },
      async (input, options) => ({
        ...input,
        picture: await paintModel(input.fit, resolutionFor(input.area, MOST_PIXELS), {
          member: input.member,
          ...options,
        }),
      }),
    );
  }
}
