import { sum } from "d3-array";
import { describeProblem } from "goldpan";
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";

import { App } from "../../app/app.js";
import { library } from "../../base/library.js";
import { Task } from "../../base/task.js";
import { useApp } from "../../base/use-app.js";
import { TextField } from "../../components/fields.js";
import { isComposing } from "../../components/keys.js";
import { useBusy } from "../../components/use-busy.js";
import { useTask } from "../../components/use-task.js";
import { LONGEST_ANSWER, NO_PROGRESS } from "../../state/course.js";
import { LOCKABLE_PARTS } from "../../state/parts.js";
import { openingState } from "../../state/state.js";
import { Blocks } from "../../steps/explanation-view.js";
import { CourseFrame } from "../course-frame.js";
import { hasPlatform, useScormReport } from "../scorm.js";
import { useCourse } from "../use-course.js";
import type { Exercise, Question } from "./exercise.js";
import { exerciseFor } from "./exercises.js";
import { type Mark, markOf, whereAstray } from "./marking.js";
import { exerciseTexts as texts } from "./texts.js";

function AnswerField({
  question: { label, expected },
  typed,
  mark,
  onInput,
}: {
  question: Question;
  typed: string;
  mark: Mark | undefined;
  onInput: (typed: string) => void;
}): JSX.Element {
  const { t } = useApp();
  const id = useId();
  const common = { id, value: typed, "aria-describedby": `${id}-mark` };
  return (
    <div class="answer">
      <label for={id}>{t(label)}</label>
      {"options" in expected ? (
        <select {...common} onChange={({ currentTarget }) => onInput(currentTarget.value)}>
          <option value="" />
          {expected.options.map((option, place) => (
            <option key={place} value={place}>
              {t(option)}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...common}
          type="text"
          autocomplete="off"
          maxLength={LONGEST_ANSWER}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
        />
      )}
      <span
        id={`${id}-mark`}
        class={mark === "right" ? "right" : mark === "blank" ? "muted" : "wrong"}
      >
        {mark && t(texts.marks[mark])}
      </span>
    </div>
  );
}

function marksOf({ questions }: Exercise, answers: readonly string[] = []): Mark[] {
  return questions.map(({ expected }, place) => markOf(expected, answers[place]));
}

function Form({
  exercise,
  checked,
  draft = checked,
  onDraft,
  onCheck,
}: {
  exercise: Exercise;
  checked: string[] | undefined;
  draft: string[] | undefined;
  onDraft: (answers: string[]) => void;
  onCheck: (answers: string[]) => void;
}): JSX.Element {
  const { t } = useApp();
  const { statement, questions } = exercise;
  const typed = questions.map((_, place) => draft?.[place] ?? "");
  const marks = marksOf(exercise, checked);
  const astray = questions.at(marks.includes("wrong") ? marks.indexOf("wrong") : Infinity);
  const verdict = astray
    ? texts.astray(astray.label)
    : marks.every((mark) => mark === "right")
      ? texts.allRight
      : marks.includes("right") && texts.unfinished;
  // Not a form, which a sandbox would not let be submitted.
  return (
    <>
      <Blocks blocks={statement} />
      <div
        class="answers"
        onKeyDown={(event) => event.key === "Enter" && !isComposing(event) && onCheck(typed)}
      >
        {questions.map((question, place) => (
          <AnswerField
            key={place}
            question={question}
            typed={typed[place]}
            mark={checked?.[place] === typed[place] ? marks[place] : undefined}
            onInput={(text) => onDraft(typed.map((old, each) => (each === place ? text : old)))}
          />
        ))}
      </div>
      <button class="primary" onClick={() => onCheck(typed)}>
        {t(texts.check)}
      </button>
      <p role="status">{verdict ? t(verdict) : <span class="help">{t(texts.formats)}</span>}</p>
    </>
  );
}

/** The lab at the step where the answers first went astray, or at its result if all are right. */
function solvingLab(exercise: Exercise, answers: readonly string[], outer: App): App | undefined {
  const marks = marksOf(exercise, answers);
  const astray = marks.indexOf("wrong");
  if (astray < 0 && marks.some((mark) => mark !== "right")) return undefined;
  const where =
    astray < 0
      ? exercise.questions[marks.length - 1].where
      : whereAstray(exercise.questions[astray], answers[astray]);
  const hide = ["header", ...LOCKABLE_PARTS, ...(exercise.state.hide ?? [])];
  return new App(
    { ...openingState(), ...exercise.state, ...where, lang: outer.language.peek(), hide },
    false,
  );
}

export function ExerciseView(): JSX.Element {
  const app = useApp();
  const { store, language, t } = app;
  const [{ exercises: kinds, student, answers, drafts, place: wanted }, change] = useCourse();
  const making = useTask(() => {
    const key = (): string =>
      JSON.stringify([store.state.course.exercises, store.state.course.student]);
    return new Task(key, async () => {
      const [gp, { course }] = [await library(), store.state];
      return Promise.all(course.exercises.map((kind) => exerciseFor(gp, kind, course.student)));
    });
  });
  useBusy(making.isBusy.value);
  const [all, problem] = [making.current.value, making.problem.value];
  const place = Math.min(wanted, kinds.length - 1);
  const [kind, exercise] = [kinds[place], all?.at(place)];
  const checked = answers[kind];
  const lab = useMemo(
    () => exercise && checked && solvingLab(exercise, checked, app),
    [exercise, checked],
  );

  const marks = all?.map((each, at) => marksOf(each, answers[kinds[at]]));
  const [rightCount, total] = [
    sum(marks?.flat() ?? [], (mark) => Number(mark === "right")),
    marks?.flat().length,
  ];
  useScormReport(total && rightCount / total, marks?.flat().includes("blank") === false);
  return (
    <CourseFrame
      title={t(texts.title)}
      stops={kinds.map((each, at) => ({
        name: t(texts.kinds[each]),
        isDone: marks?.[at].every((mark) => mark === "right") ?? false,
      }))}
      place={place}
      lab={lab}
      aside={<p class="covered muted">{t(texts.hidden)}</p>}
    >
      <div class="student">
        {hasPlatform(app) ? (
          <span>{student}</span>
        ) : (
          <TextField
            label={t(texts.student)}
            labelPlace="beside"
            value={student}
            onChange={(typed) =>
              store.edit({
                course: { ...store.state.course, student: typed.trim(), ...NO_PROGRESS },
              })
            }
          />
        )}
        <span class="muted">{total && t(texts.tally(rightCount, total))}</span>
      </div>
      <h3>{`${place + 1}. ${t(texts.kinds[kind])}`}</h3>
      {problem && <p role="alert">{describeProblem(problem, language.value)}</p>}
      {exercise && (
        <Form
          key={`${kind} ${student}`}
          exercise={exercise}
          checked={checked}
          draft={drafts[kind]}
          onDraft={(typed) => change({ drafts: { ...drafts, [kind]: typed } })}
          onCheck={(typed) => change({ answers: { ...answers, [kind]: typed } })}
        />
      )}
      <p class="help restart">{t(texts.forPractice)}</p>
    </CourseFrame>
  );
}
