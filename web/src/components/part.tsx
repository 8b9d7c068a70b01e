import type { ComponentChildren, JSX } from "preact";

import { useApp } from "../base/use-app.js";

/** Controls that a teacher may have hidden or locked. */
export function Part({
  name,
  children,
}: {
  name: string;
  children: ComponentChildren;
}): JSX.Element | null {
  const access = useApp().accessTo(name);
  if (access === "hidden") return null;
  return access === "locked" ? (
    <fieldset class="locked" disabled>
      {children}
    </fieldset>
  ) : (
    <>{children}</>
  );
}
