// The workbook library reads HTML too, but it misreads entities and cells that are left unclosed.
import { utils, type Range, type WorkBook } from "@e965/xlsx";
import { DomUtils, parseDocument } from "htmlparser2";

import { checkSize } from "../cells/rows.js";

type Element = ReturnType<typeof DomUtils.findAll>[number];

const LINE_BREAK = /<(?=\/?(br|p|div|li)\b)/gi;

/** Not those within the ones found, as a table in a cell has rows of its own. */
function outermost(within: Element, names: readonly string[], depth = 2): Element[] {
  return within.children.filter(DomUtils.isTag).flatMap((child) => {
    if (names.includes(child.name)) return [child];
    return depth > 0 ? outermost(child, names, depth - 1) : [];
  });
}

function spanOf(attribute: string | undefined): number {
  return Math.max(1, Number.parseInt(attribute ?? "") || 1);
}

function gridOf(table: Element): { rows: string[][]; merges: Range[] } {
  const lines = outermost(table, ["tr"]);
  const rows = lines.map((): string[] => []);
  const merges: Range[] = [];
  /** For each column, the last row that a cell from above reaches. */
  const reaches: number[] = [];
  for (const [r, line] of lines.entries()) {
    let c = 0;
    for (const cell of outermost(line, ["td", "th"])) {
      while (reaches[c] >= r) c++;
      const end = {
        r: r + spanOf(cell.attribs.rowspan) - 1,
        c: c + spanOf(cell.attribs.colspan) - 1,
      };
      checkSize(lines.length, end.c + 1);
      rows[r][c] = DomUtils.textContent(cell).replace(/\s+/g, " ");
      if (end.r > r) merges.push({ s: { r, c }, e: end });
      while (c <= end.c) reaches[c++] = end.r;
    }
  }
  return { rows, merges };
}

/** A sheet of text for each table. */
export function bookOfHtml(html: string): WorkBook {
  const { children } = parseDocument(html.replace(LINE_BREAK, " <"));
  const book = utils.book_new();
  for (const table of DomUtils.getElementsByTagName("table", children)) {
    const { rows, merges } = gridOf(table);
    utils.book_append_sheet(book, {
      ...utils.aoa_to_sheet(rows, { dense: true }),
      "!merges": merges,
    });
  }
  return book;
}
