import type { Phrase } from "goldpan";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { Icon, IconButton } from "../components/icon.js";
import type { Explanation } from "./explanation.js";

const texts = {
  first: { en: "First step", zh: "第一步" },
  previous: { en: "Previous step", zh: "上一步" },
  play: { en: "Play", zh: "播放" },
  pause: { en: "Pause", zh: "暂停" },
  next: { en: "Next step", zh: "下一步" },
  last: { en: "Result", zh: "结果" },
  quiz: { en: "Predict the next step", zh: "预测下一步" },
  step: { en: "Step", zh: "步骤" },
  position: (step: number, count: number): Phrase =>
    step < count
      ? { en: `Step ${step + 1} of ${count}`, zh: `第 ${step + 1} 步，共 ${count} 步` }
      : {
          en: `Result of ${count} ${count === 1 ? "step" : "steps"}`,
          zh: `最终结果（${count} 步）`,
        },
};

/** What the Steps tab says while the result is on show. */
export function invitation(summary: Phrase): Explanation {
  const text = {
    en: "This is the result. Press play to watch it being worked out, or go through it step by step.",
    zh: "现在显示的是结果。点击播放可以观看计算过程，也可以逐步查看。",
  };
  return {
    title: { en: "How it got here", zh: "计算过程" },
    blocks: [{ text: summary }, { text }],
  };
}

interface Props {
  stepCount: number;
  /** Some of its steps are choices, which can be predicted. */
  hasChoices?: boolean;
  /** When it leaves the result for a step. */
  onStart?: () => void;
  /** A second player, within a tab, has its own part of the state and its own name. */
  field?: "step" | "point";
  name?: Phrase;
}

/** Its last stop, after the steps, is the result. */
export function Player({
  stepCount,
  hasChoices = false,
  onStart,
  field = "step",
  name = texts.step,
}: Props): JSX.Element | null {
  const app = useApp();
  const { store, tab, t } = app;
  // A drag records no steps; the player holds still until they are back.
  const held = useRef(0);
  if (stepCount > 0 || !(store.isMidGesture || app.isBusy.value)) held.current = stepCount;
  const count = held.current;
  const [isPlaying, setPlaying] = useState(false);
  const position = Math.min(store.state[field] ?? count, count);
  const isAtEnd = position === count;

  const show = (step: number): void => {
    store.look({ [field]: step < count ? step : null });
    if (step >= count || !isAtEnd || field !== "step") return;
    tab.value = "steps";
    onStart?.();
  };
  const jumpTo = (step: number) => (): void => {
    setPlaying(false);
    show(step);
  };
  useEffect(() => {
    if (isAtEnd) setPlaying(false);
    if (!isPlaying || isAtEnd) return undefined;
    // A long run goes faster, so that playing it takes about half a minute.
    const timer = setTimeout(show, Math.min(1400, Math.max(40, 30_000 / count)), position + 1);
    return () => {
      clearTimeout(timer);
    };
  }, [isPlaying, position, count]);

  const { quiz } = store.state;
  const toggleQuiz = (): void => {
    store.look({ quiz: !quiz });
    if (!quiz && isAtEnd) jumpTo(0)();
  };
  if (field === "step" && app.accessTo("player") === "hidden") return null;
  return (
    <div class="player">
      <IconButton
        icon="first"
        label={t(texts.first)}
        disabled={position === 0}
        onClick={jumpTo(0)}
      />
      <IconButton
        icon="previous"
        label={t(texts.previous)}
        disabled={position === 0}
        onClick={jumpTo(position - 1)}
      />
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={t(isPlaying ? texts.pause : texts.play)}
        disabled={count === 0}
        onClick={() => {
          if (isAtEnd) show(0);
          setPlaying(!isPlaying);
        }}
      />
      <IconButton
        icon="next"
        label={t(texts.next)}
        disabled={isAtEnd}
        onClick={jumpTo(position + 1)}
      />
      <IconButton icon="last" label={t(texts.last)} disabled={isAtEnd} onClick={jumpTo(count)} />
      {(hasChoices || (quiz && field === "step")) && (
        <button
          class="icon-button"
          aria-label={t(texts.quiz)}
          title={t(texts.quiz)}
          aria-pressed={quiz}
          onClick={toggleQuiz}
        >
          <Icon name="question" />
        </button>
      )}
      <input
        type="range"
        aria-label={t(name)}
        aria-valuetext={t(texts.position(position, count))}
        min={0}
        max={count}
        value={position}
        onInput={(event) => {
          jumpTo(event.currentTarget.valueAsNumber)();
        }}
      />
      <span class="position">{count > 0 && t(texts.position(position, count))}</span>
    </div>
  );
}
