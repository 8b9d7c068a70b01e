import { type JSX, render } from "preact";

import { type Grid, type GridCell, textOf } from "../../steps/explanation.js";
import styles from "./printed.css";
import type { Passage, Solution } from "./solution.js";

function Table({ grid: { head, lines, textColumns = 1 } }: { grid: Grid }): JSX.Element {
  const classOf = (cell: GridCell, column: number): string | undefined =>
    [column < textColumns && "text", typeof cell !== "string" && cell.isMarked && "marked"]
      .filter(Boolean)
      .join(" ") || undefined;
  return (
    <table>
      <thead>
        <tr>
          {head.map((cell, column) => (
            <th key={column} class={classOf(cell, column)}>
              {textOf(cell)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ cells, isMarked }, line) => (
          <tr key={line} class={isMarked ? "marked" : undefined}>
            {cells.map((cell, column) => (
              <td key={column} class={classOf(cell, column)}>
                {textOf(cell)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function elementsOf(passage: Passage): JSX.Element | JSX.Element[] {
  if ("text" in passage) return <p>{passage.text}</p>;
  if ("grid" in passage) return <Table grid={passage.grid} />;
  return passage.working.map((line, place) => (
    <p key={place} class="working">
      {line}
    </p>
  ));
}

/** A whole page of HTML. `picture` is the address of an image. */
export function printedPage({ title, sections }: Solution, lang: string, picture?: string): string {
  const page = document.createElement("html");
  page.lang = lang;
  render(
    <>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>{title}</title>
        <style>{styles}</style>
      </head>
      <body>
        {!sections[0].startsPage && <h1>{title}</h1>}
        {picture && <img src={picture} alt={title} />}
        {sections.map(({ heading, passages, startsPage }, place) => (
          <section key={place} class={startsPage ? "sheet" : undefined}>
            {startsPage ? <h1>{heading}</h1> : <h2>{heading}</h2>}
            {passages.map(elementsOf)}
          </section>
        ))}
      </body>
    </>,
    page,
  );
  return `<!doctype html>\n${page.outerHTML}\n`;
}
