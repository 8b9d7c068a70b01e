import { useEffect, useRef, useState } from "preact/hooks";

const MILLISECONDS_APART = 120;

/** The value, but only a few times a second while `isPaced`. It leaves a drag's frames to the picture. */
export function usePaced<Value>(value: Value, isPaced: boolean): Value {
  const shown = useRef({ value, at: -Infinity });
  const [, wake] = useState(0);
  const wait = shown.current.at + MILLISECONDS_APART - performance.now();
  if (value !== shown.current.value && (!isPaced || wait <= 0))
    shown.current = { value, at: performance.now() };
  const isBehind = value !== shown.current.value;
  useEffect(() => {
    const timer = isBehind ? setTimeout(() => wake(performance.now()), wait + 1) : undefined;
    return () => clearTimeout(timer);
  });
  return shown.current.value;
}
