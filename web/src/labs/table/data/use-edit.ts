import { useApp } from "../../../base/use-app.js";
import type { Edit } from "./cell-edits.js";

/** Makes an edit, or says why not. It returns whether it was made. */
export function useEdit(): (edit: Edit) => boolean {
  const { store, notice, complain } = useApp();
  return (edit) => {
    if ("refusal" in edit) complain([edit.refusal]);
    else store.edit(edit.patch);
    // A notice that offers something to do is about another matter.
    if ("patch" in edit && !notice.value?.actions?.length) complain([]);
    return "patch" in edit;
  };
}
