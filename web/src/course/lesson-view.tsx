import { effect, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { App } from "../app/app.js";
import { useApp } from "../base/use-app.js";
import { openLink } from "../state/link.js";
import type { State } from "../state/state.js";
import { CourseFrame } from "./course-frame.js";
import { type Facts, factsOf } from "./facts.js";
import type { Lesson, Passage } from "./lesson.js";
import { Prose } from "./prose.js";
import { useScormReport } from "./scorm.js";
import { courseTexts as texts } from "./texts.js";
import { useCourse } from "./use-course.js";

const FRAME_PARTS = ["header", "data"];

/** A lesson may come from anyone, so it fetches from another host only as a link would: once the reader agrees. */
function labFor({ entries, csv }: Passage, outer: App): App {
  const opened = openLink(entries);
  const { lab, hide } = opened.state;
  const state: State = {
    ...opened.state,
    lab: lab === "lessons" ? "classify" : lab,
    lang: outer.language.peek(),
    hide: [...hide, ...FRAME_PARTS],
  };
  const inner = new App(state, false);
  inner.takeUp({ ...opened, csv }, false);
  return inner;
}

/** The passage's own numbers: those of the lab when it first settles, whatever the reader then does to it. */
function useFacts(lab: App): Facts | undefined {
  const facts = useMemo(() => signal<Facts>(), [lab]);
  useLayoutEffect(
    () =>
      effect(() => {
        if (!facts.value && lab.hasSettled) facts.value = untracked(() => factsOf(lab));
      }),
    [lab],
  );
  return facts.value;
}

export function LessonView({ lesson: { title, passages } }: { lesson: Lesson }): JSX.Element {
  const app = useApp();
  const { language, t } = app;
  const [course, change] = useCourse();
  const place = Math.min(course.place, passages.length - 1);
  const passage = passages[place];
  const [restarts, setRestarts] = useState(0);
  const lab = useMemo(() => labFor(passage, app), [passage.entries, passage.csv, restarts]);
  const facts = useFacts(lab);
  useLayoutEffect(() => {
    if (!course.seen.includes(place)) change({ seen: [...course.seen, place] });
  }, [place, course.seen]);
  const seenCount = passages.filter((_, each) => course.seen.includes(each)).length;
  useScormReport(seenCount / passages.length, seenCount === passages.length);
  return (
    <CourseFrame
      title={t(title)}
      stops={passages.map(({ heading }, each) => ({
        name: t(heading),
        isDone: course.seen.includes(each),
      }))}
      place={place}
      lab={lab}
    >
      <h3>{t(passage.heading)}</h3>
      <Prose tokens={passage.prose[language.value]} facts={facts} />
      <button class="quiet restart" onClick={() => setRestarts(restarts + 1)}>
        {t(texts.restart)}
      </button>
    </CourseFrame>
  );
}
