import type { ComponentChildren, JSX } from "preact";

import type { App } from "../app/app.js";
import { InnerLab } from "../app/inner-lab.js";
import { useApp } from "../base/use-app.js";
import { Icon } from "../components/icon.js";
import { CLOSED } from "../state/course.js";
import { courseTexts as texts } from "./texts.js";
import { useCourse, useTitle } from "./use-course.js";

interface Props {
  title: string;
  /** Of the passages or the exercises. */
  stops: { name: string; isDone: boolean }[];
  place: number;
  lab: App | undefined;
  /** In the lab's place. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** A column to read, with its way forwards and back, beside a live lab. */
export function CourseFrame({ title, stops, place, lab, aside, children }: Props): JSX.Element {
  const { store, isScorm, isStandalone, accessTo, t } = useApp();
  const [course, change] = useCourse();
  useTitle(title);
  const hasIndex = !isScorm && accessTo("labs") !== "hidden";
  // A teacher's own lesson is not in the index, so leaving it is never the way on, and can be undone.
  const leave = (): void => store.edit({ course: { ...course, ...CLOSED } });
  const canFinish = hasIndex && (course.lesson === null || typeof course.lesson === "string");
  const isLast = place === stops.length - 1;
  const Root = isStandalone ? "main" : "div";
  return (
    <Root class="course">
      <div class="reading">
        <div class="course-title">
          {hasIndex && (
            <button class="quiet with-icon back" onClick={leave}>
              <Icon name="previous" />
              {t(texts.index)}
            </button>
          )}
          <h2>{title}</h2>
        </div>
        <article key={place} class="passage" tabIndex={0}>
          {children}
        </article>
        <div class="course-steps">
          <button
            aria-disabled={place === 0}
            onClick={() => change({ place: Math.max(0, place - 1) })}
          >
            {t(texts.back)}
          </button>
          <div>
            {stops.map(({ name, isDone }, each) => (
              <button
                key={each}
                class={isDone ? "done" : ""}
                aria-label={name}
                title={name}
                aria-current={each === place ? "step" : undefined}
                onClick={() => change({ place: each })}
              />
            ))}
          </div>
          <button
            class="primary"
            aria-disabled={isLast && !canFinish}
            onClick={isLast ? (canFinish ? leave : undefined) : () => change({ place: place + 1 })}
          >
            {t(isLast ? texts.finish : texts.next)}
          </button>
        </div>
      </div>
      {lab ? <InnerLab app={lab} isMain /> : aside}
    </Root>
  );
}
