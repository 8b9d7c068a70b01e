import { useApp } from "../../../app/app.js";
import type { Edit } from "./cell-edits.js";

/** Makes an edit, or says why not. It returns whether it was made. */
export function useEdit(): (edit: Edit) => boolean {
  const { store, complain } = useApp();
  return (edit) => {
    if ("patch" in edit) store.edit(edit.patch);
    complain("refusal" in edit ? [edit.refusal] : []);
    return "patch" in edit;
  };
}
