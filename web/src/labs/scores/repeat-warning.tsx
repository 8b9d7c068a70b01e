import { describeNote } from "goldpan";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { rolesIn, tableLabOf, withRoles } from "../../state/state.js";
import { repeatsOf } from "../table/roles.js";
import { featuresOf } from "../table/scene.js";
import { scoreTexts } from "./texts.js";

/** A score that comes from reading the answer must not pass for a good one. */
export function RepeatWarning(): JSX.Element | null {
  const { store, workbench, language, t } = useApp();
  const scene = workbench.plainScene.value;
  const columns = useMemo(() => {
    if (scene?.source.kind !== "own" || scene.source.origin || !scene.classes) return [];
    const used = featuresOf(scene);
    return repeatsOf(scene.given, scene.classes.name).filter((name) => used.includes(name));
  }, [scene]);
  if (columns.length === 0) return null;
  const leaveOut = (): void => {
    const { state } = store;
    const roles = rolesIn(state);
    const [x, y] = [roles.x, roles.y].map((name) => (columns.includes(name ?? "") ? null : name));
    store.edit({
      without: [...state.without, ...columns],
      ...withRoles(tableLabOf(state), { ...roles, x, y }),
    });
  };
  return (
    <div class="warning" role="status">
      <p>{describeNote({ code: "repeats-class", details: { columns } }, language.value)}</p>
      <button onClick={leaveOut}>{t(scoreTexts.leaveOut)}</button>
    </div>
  );
}
