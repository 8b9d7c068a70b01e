import { useEffect, useState } from "preact/hooks";

import type { Task } from "../base/task.js";

/** A task that runs for as long as its component is on show. */
export function useTask<Input, Output>(make: () => Task<Input, Output>): Task<Input, Output> {
  const [task] = useState(make);
  useEffect(() => task.start(), [task]);
  return task;
}
