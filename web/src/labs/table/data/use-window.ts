import type { RefObject } from "preact";
import { useState } from "preact/hooks";

import { useSize } from "../../../base/use-size.js";

const ROW_HEIGHT = 26;
/** Browsers cap an element's height, so a longer table scrolls by more than a row for each row's height. */
const MOST_SCROLLED_ROWS = 300_000;

export interface RowWindow {
  first: number;
  count: number;
  /** Of what scrolls, in pixels. */
  height: number;
  onScroll: () => void;
  reveal: (place: number) => void;
}

/** Which of a long list's rows are in view, under one row of headings. */
export function useRowWindow(scroller: RefObject<HTMLElement | null>, rowCount: number): RowWindow {
  const [scrolled, setScrolled] = useState(0);
  const room = useSize(scroller)?.height ?? 0;
  const count = Math.max(0, Math.min(rowCount, Math.floor(room / ROW_HEIGHT) - 1));
  const hidden = rowCount - count;
  const travel = Math.min(hidden, MOST_SCROLLED_ROWS) * ROW_HEIGHT;
  const first = Math.min(hidden, Math.round(scrolled));
  const onScroll = (): void => {
    setScrolled(
      travel > 0 ? Math.max(0, ((scroller.current?.scrollTop ?? 0) * hidden) / travel) : 0,
    );
  };
  const reveal = (place: number): void => {
    const wanted = Math.min(place, Math.max(first, place - count + 1));
    if (wanted === first || !scroller.current || count === 0) return;
    scroller.current.scrollTop = (wanted * travel) / hidden;
    setScrolled(wanted);
  };
  return { first, count, height: room + travel, onScroll, reveal };
}
