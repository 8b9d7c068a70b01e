// Talks to a SCORM 1.2 platform, when the page was packed for one.
import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";

import type { App } from "../app/app.js";
import { useApp } from "../base/use-app.js";
import type { Course } from "../state/course.js";
import { progressSchema } from "../state/schema.js";

interface Platform {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** The standard puts it in an ancestor of the window, or of the one that opened it. */
function platformAbove(start: Window | null): Platform | undefined {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      const { API } = frame as { API?: Platform };
      if (API) return API;
    } catch {
      // A frame of another origin may stand between.
    }
  }
  return undefined;
}

function storedProgress(platform: Platform): Partial<Course> {
  try {
    return v.parse(progressSchema, JSON.parse(platform.LMSGetValue("cmi.suspend_data")));
  } catch {
    return {};
  }
}

const platforms = new WeakMap<App, Platform | undefined>();

/** Starts the session, and takes up the student's work where they left it. */
export function connect(app: App): void {
  if (!app.isScorm || platforms.has(app)) return;
  const platform = platformAbove(window) ?? platformAbove(window.top?.opener as Window | null);
  platforms.set(app, platform);
  if (!platform) return;
  platform.LMSInitialize("");
  const started = Date.now();
  addEventListener("pagehide", () => {
    const time = new Date(Math.min(Date.now() - started, 86_399_000)).toISOString().slice(11, 19);
    platform.LMSSetValue("cmi.core.session_time", time);
    platform.LMSFinish("");
  });
  const { course } = app.store.state;
  const place = Math.max(0, Number.parseInt(platform.LMSGetValue("cmi.core.lesson_location")) || 0);
  const student = platform.LMSGetValue("cmi.core.student_id") || course.student;
  app.store.look({ course: { ...course, ...storedProgress(platform), place, student } });
}

export function hasPlatform(app: App): boolean {
  return platforms.get(app) !== undefined;
}

/** `score` is from 0 to 1, or undefined while it is being worked out. */
export function useScormReport(score: number | undefined, isComplete: boolean): void {
  const app = useApp();
  const { seen, answers, place } = app.store.state.course;
  useLayoutEffect(() => {
    const platform = platforms.get(app);
    if (!platform || score === undefined) return;
    const values = {
      "cmi.core.lesson_status": isComplete ? "completed" : "incomplete",
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(Math.round(100 * score)),
      "cmi.core.lesson_location": String(place),
      "cmi.core.exit": "suspend",
      "cmi.suspend_data": JSON.stringify({ seen, answers }),
    };
    for (const [name, value] of Object.entries(values)) platform.LMSSetValue(name, value);
    platform.LMSCommit("");
  }, [score, isComplete, seen, answers, place]);
}
