import { utils, write } from "@e965/xlsx";

/** The bytes of a workbook with these sheets, each a list of rows. `adjust` may change it first. */
export function workbookOf(sheets, { bookType = "xlsx", adjust = () => undefined } = {}) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  }
  adjust(book);
  return write(book, { type: "buffer", bookType, compression: true });
}
