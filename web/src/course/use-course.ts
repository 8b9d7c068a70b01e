import { useLayoutEffect } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import type { Course } from "../state/course.js";

export function useCourse(): [Course, (changes: Partial<Course>) => void] {
  const { store } = useApp();
  return [
    store.state.course,
    (changes) => store.look({ course: { ...store.state.course, ...changes } }),
  ];
}

/** Names what is open, for a SCORM package. */
export function useTitle(title: string): void {
  const { courseTitle } = useApp();
  useLayoutEffect(() => {
    courseTitle.value = title;
  }, [title]);
}
