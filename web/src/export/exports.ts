// All that the lab on show can give.
import { NETWORK_FORMATS, type ParamValues } from "goldpan";

import type { App } from "../app/app.js";
import { workingOf } from "../app/workings.js";
import { library } from "../base/library.js";
import { TITLES } from "../datasets/built-in.js";
import { inShownNames } from "../labs/bayes/nodes.js";
import { figuresOf } from "../labs/predict/score.js";
import { SAVED_EXTENSION, saveWork } from "../state/saved-file.js";
import { LANGUAGE_TAGS } from "../texts/language-tags.js";
import { type Export, inAnyLanguage } from "./export.js";
import { dotOf, rulesTextOf, treeLinesOf } from "./model-text.js";
import { pictureExports } from "./pictures/exports.js";
import { addressOf, snapshotOf } from "./pictures/snapshot.js";
import { hasScript, scriptFor } from "./python/script.js";
import { markdownOf } from "./solution/markdown.js";
import { printedPage } from "./solution/printed.js";
import { type Solution, solutionOf } from "./solution/solution.js";
import { standingsExports } from "./standings.js";
import { tableExports } from "./tables.js";
import { exportTexts as texts } from "./texts.js";

const TEXT = "text/plain";

function networkExports({ bayes }: App, name: string): Export[] {
  return NETWORK_FORMATS.map((format) => ({
    ...{
      id: format.id,
      group: texts.groups.network,
      label: inAnyLanguage(format.name),
      help: texts.networkHelp,
    },
    ...{ fileName: `${name}.${format.extension}`, type: format.mediaType },
    make: async (options) => {
      const nodes = inShownNames(bayes.editor.placedNodes, bayes.nameOf.value);
      return (await library()).writeNetwork({ name, nodes }, format.id, options);
    },
  }));
}

function modelExports({ predict, workbench, t }: App, name: string): Export[] {
  const fit = predict.settledOnShow.value;
  if (!fit) return [];
  const context = { fit, position: null, nameOf: workbench.nameOf.value, t };
  const { kind } = fit.model.structure;
  const group = texts.groups.model;
  const all: (Export | false)[] = [
    kind === "tree" && {
      id: "dot",
      group,
      label: texts.dot,
      help: texts.dotHelp,
      fileName: `${name}.dot`,
      type: "text/vnd.graphviz",
      make: () => dotOf(context),
    },
    (kind === "tree" || kind === "rules") && {
      id: "rules",
      group,
      label: texts.rules,
      help: texts.rulesHelp,
      fileName: `${name}-rules.txt`,
      type: TEXT,
      make: () => rulesTextOf(context),
    },
    {
      id: "model",
      group,
      label: inAnyLanguage("JSON"),
      help: texts.jsonHelp,
      fileName: `${name}-model.json`,
      type: "application/json",
      make: () => JSON.stringify(fit.model),
    },
  ];
  return all.filter((each) => each !== false);
}

function foundIn({ predict, cluster }: App): ParamValues {
  const structure = predict.settledOnShow.value?.model.structure;
  const { eps, bandwidth } = cluster.clustering.current.value?.clustering ?? {};
  const hasOwnGamma = predict.settledOnShow.value?.model.notes.some(
    ({ code }) => code === "offsets-ignored",
  );
  return {
    ...(structure?.kind === "neighbors" && { radius: structure.radius }),
    ...(structure?.kind === "svm" && hasOwnGamma && { gamma: structure.kernel.gamma }),
    ...(eps !== undefined && { eps }),
    ...(bandwidth !== undefined && { bandwidth }),
  };
}

function scriptExports(app: App, name: string): Export[] {
  const { store, workbench, completion, t } = app;
  const { lab, task, rivals, testing, judging, testTable } = store.state;
  const jobs = (
    lab === "compare" ? rivals[task].map(workbench.jobOf) : [workbench.job.value]
  ).filter((job) => job !== undefined);
  const hasTask = lab === "cluster" || (workbench.scene.value?.target && !completion.images.value);
  if (!hasTask || !hasScript(jobs)) return [];
  const make = (): string =>
    scriptFor({ jobs, testing, judging, found: foundIn(app), testTable: testTable?.table }, t);
  // A file named as a module is, such as "random.py", would be imported in its place.
  return [
    {
      id: "script",
      group: texts.groups.model,
      label: texts.script,
      help: texts.scriptHelp,
      fileName: `${name}-sklearn.py`,
      type: "text/x-python",
      make,
    },
  ];
}

/** The finished tree or rules, and how well they do. */
function resultOf({ predict, workbench, t }: App): Solution["sections"] {
  const scored = predict.scoring.current.value;
  if (!scored) return [];
  const context = { fit: scored.fit, position: null, nameOf: workbench.nameOf.value, t };
  const { kind } = scored.fit.model.structure;
  const model =
    kind === "tree"
      ? [treeLinesOf(context)]
      : kind === "rules"
        ? [rulesTextOf(context).trimEnd().split("\n")]
        : [];
  const figures = figuresOf(scored).map(([name, value]) => `${t(name)} = ${value}`);
  return [
    { heading: t(texts.result), passages: [...model, figures].map((working) => ({ working })) },
  ];
}

function stepExports(app: App, picture: Element | null, name: string, subject: string): Export[] {
  const working = workingOf(app);
  if (!working || !picture) return [];
  const solve = (): Solution => {
    const { title, sections } = solutionOf(working, app.t);
    return { title: `${title} · ${subject}`, sections: [...sections, ...resultOf(app)] };
  };
  const group = texts.groups.steps;
  return [
    {
      ...{
        id: "solution",
        group,
        label: texts.solution,
        help: texts.solutionHelp,
        fileName: `${name}-steps.html`,
        type: "text/html",
      },
      make: () =>
        printedPage(solve(), LANGUAGE_TAGS[app.language.value], addressOf(snapshotOf(picture))),
    },
    {
      id: "markdown",
      group,
      label: inAnyLanguage("Markdown"),
      help: texts.markdownHelp,
      fileName: `${name}-steps.md`,
      type: "text/markdown",
      make: () => markdownOf(solve()),
    },
  ];
}

export function exportsOf(app: App, page: Element): Export[] {
  const { state } = app.store;
  const source = state.lab === "bayes" ? state.network : state.data;
  const name = source.kind === "own" ? source.name.replace(/\.[a-z]\w*$/i, "") : source.id;
  const subject = source.kind === "own" ? name : app.t(TITLES[source.id]);
  const own =
    state.lab === "lessons"
      ? []
      : state.lab === "bayes"
        ? networkExports(app, name)
        : [
            ...tableExports(app, name),
            ...modelExports(app, name),
            ...standingsExports(app, name),
            ...scriptExports(app, name),
          ];
  const work = (): Blob => new Blob([saveWork({ ...state, ...app.choices(), scale: state.scale })]);
  return [
    ...pictureExports(page, name),
    ...own,
    ...stepExports(app, page.querySelector(".picture"), name, subject),
    {
      id: "work",
      group: texts.groups.all,
      label: texts.work,
      help: texts.workHelp,
      fileName: `${name}.${SAVED_EXTENSION}`,
      type: "application/octet-stream",
      make: work,
    },
  ];
}
