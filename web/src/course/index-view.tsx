import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { Checkbox, TextField } from "../components/fields.js";
import { FileButton } from "../components/file-button.js";
import { download } from "../export/export.js";
import { EXERCISE_KINDS, type ExerciseKind, CLOSED, NO_PROGRESS } from "../state/course.js";
import { SheetsDialog } from "./exercises/sheets-dialog.js";
import { exerciseTexts } from "./exercises/texts.js";
import { builtInLesson, CHAPTERS, LESSON_TEXTS } from "./lessons.js";
import { courseTexts as texts } from "./texts.js";
import { useCourse } from "./use-course.js";

function Chapters(): JSX.Element {
  const { t } = useApp();
  const [, change] = useCourse();
  return (
    <div class="chapters">
      {CHAPTERS.map(({ title, books, lessons }) => (
        <section key={title.en}>
          <h3>{t(title)}</h3>
          <p class="help">{t(texts.inBooks(...books))}</p>
          <ul>
            {lessons.map((lesson) => (
              <li key={lesson}>
                <button onClick={() => change({ ...CLOSED, lesson })}>
                  {t(builtInLesson(lesson)?.title ?? title)}
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function ExerciseCard(): JSX.Element {
  const { store, t } = useApp();
  const [{ student }, change] = useCourse();
  const [kinds, setKinds] = useState<readonly ExerciseKind[]>(EXERCISE_KINDS);
  const [isPrinting, setPrinting] = useState(false);
  return (
    <section class="card">
      <h2>{t(exerciseTexts.title)}</h2>
      <p>{t(exerciseTexts.lead)}</p>
      <div class="kinds">
        {EXERCISE_KINDS.map((kind) => (
          <Checkbox
            key={kind}
            label={t(exerciseTexts.kinds[kind])}
            value={kinds.includes(kind)}
            onChange={(isOn) =>
              setKinds(
                EXERCISE_KINDS.filter((each) => (each === kind ? isOn : kinds.includes(each))),
              )
            }
          />
        ))}
      </div>
      <TextField
        label={t(exerciseTexts.student)}
        value={student}
        onChange={(typed) =>
          store.edit({ course: { ...store.state.course, student: typed.trim(), ...NO_PROGRESS } })
        }
      />
      <div class="button-row">
        <button
          class="primary"
          disabled={kinds.length === 0}
          onClick={() => change({ ...CLOSED, exercises: [...kinds] })}
        >
          {t(exerciseTexts.start)}
        </button>
        <button disabled={kinds.length === 0} onClick={() => setPrinting(true)}>
          {t(exerciseTexts.print)}
        </button>
      </div>
      <p class="help">{t(exerciseTexts.forPractice)}</p>
      {isPrinting && <SheetsDialog kinds={kinds} onClose={() => setPrinting(false)} />}
    </section>
  );
}

function OwnLessonCard(): JSX.Element {
  const { opener, t } = useApp();
  return (
    <section class="card">
      <h2>{t(texts.own)}</h2>
      <p>{t(texts.ownHelp)}</p>
      <div class="button-row">
        <FileButton onFiles={(files) => opener.openFiles(files)}>{t(texts.openOwn)}</FileButton>
        <button
          onClick={() => download("lesson.md", LESSON_TEXTS["decision-trees"], "text/markdown")}
        >
          {t(texts.example)}
        </button>
      </div>
    </section>
  );
}

/** `unknown` is a lesson that a link named, and that there is not. */
export function IndexView({ unknown }: { unknown: string | undefined }): JSX.Element {
  const { isStandalone, t } = useApp();
  const Root = isStandalone ? "main" : "div";
  return (
    <Root class="course-index">
      <div>
        <section>
          <h2>{t(texts.lessons)}</h2>
          {unknown !== undefined && (
            <p class="warning" role="alert">
              {t(texts.unknown(unknown))}
            </p>
          )}
          <Chapters />
          <p class="help">{t(texts.books)}</p>
        </section>
        <div>
          <ExerciseCard />
          <OwnLessonCard />
        </div>
      </div>
    </Root>
  );
}
