import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { ExerciseView } from "./exercises/exercise-view.js";
import { IndexView } from "./index-view.js";
import { LessonView } from "./lesson-view.js";
import { readLesson } from "./lesson.js";
import { builtInLesson } from "./lessons.js";
import { connect } from "./scorm.js";

export function CourseView(): JSX.Element {
  const app = useApp();
  useState(() => connect(app));
  const { lesson: source, exercises } = app.store.state.course;
  const lesson = useMemo(
    () =>
      typeof source === "string"
        ? builtInLesson(source)
        : source && readLesson(source.text, source.name),
    [source],
  );
  if (lesson) return <LessonView lesson={lesson} />;
  return exercises.length > 0 ? (
    <ExerciseView />
  ) : (
    <IndexView unknown={typeof source === "string" ? source : undefined} />
  );
}
