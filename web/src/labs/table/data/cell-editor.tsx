import { isComposing } from "../../../components/keys.js";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export type Move = [down: number, across: number];

interface Props {
  label: string;
  text: string;
  /** Typing began with `text`, and goes on after it. */
  isBegun: boolean;
  /** Returns whether the text was taken. */
  onCommit: (text: string) => boolean;
  /** With no move when the focus went elsewhere. */
  onDone: (move?: Move) => void;
}

/** Its keys are a spreadsheet's. */
export function CellEditor({ label, text, isBegun, onCommit, onDone }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const latest = useRef(text);
  const isOver = useRef(false);
  useLayoutEffect(() => {
    if (!input.current) return;
    input.current.value = text;
    input.current.focus({ preventScroll: true });
    if (!isBegun) input.current.select();
  }, []);

  const commit = (): boolean => {
    const typed = latest.current;
    return (typed === text && !isBegun) || onCommit(typed);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    event.stopPropagation();
    const way = event.shiftKey ? -1 : 1;
    const moves: Partial<Record<string, Move>> = {
      ...{ Enter: [way, 0], Tab: [0, way], Escape: [0, 0] },
      ...{ ArrowDown: [1, 0], ArrowUp: [-1, 0] },
    };
    const move = moves[event.key];
    if (!move || isComposing(event)) return;
    event.preventDefault();
    isOver.current = event.key === "Escape" || commit();
    if (isOver.current) onDone(move);
  };
  const onBlur = (): void => {
    if (isOver.current) return;
    isOver.current = true;
    commit();
    onDone();
  };
  // Scrolling takes its row out of the page, with no blur.
  const leave = useRef(onBlur);
  leave.current = onBlur;
  useLayoutEffect(() => () => leave.current(), []);
  return (
    <input
      ref={input}
      type="text"
      aria-label={label}
      onInput={({ currentTarget }) => (latest.current = currentTarget.value)}
      onKeyDown={onKeyDown}
      onBlur={onBlur}
    />
  );
}
