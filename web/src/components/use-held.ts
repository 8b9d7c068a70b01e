import { useRef } from "preact/hooks";

/** The value, or while `isPending` the last one that there was, so that a drag makes nothing blink. */
export function useHeld<Value>(value: Value | undefined, isPending: boolean): Value | undefined {
  const held = useRef(value);
  if (value !== undefined || !isPending) held.current = value;
  return held.current;
}
