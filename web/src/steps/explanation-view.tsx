import type { JSX } from "preact";

import { useApp } from "../app/app.js";
import { GridTable } from "../components/grid.js";
import type { Block, Explanation } from "./explanation.js";

function BlockView({ block }: { block: Block }): JSX.Element {
  const { t, workbench } = useApp();
  if ("text" in block) return <p>{t(block.text)}</p>;
  if ("grid" in block) {
    return (
      <GridTable
        grid={block.grid}
        onPoint={(rows) => {
          workbench.litRows.value = rows;
        }}
      />
    );
  }
  return (
    <div class="working">
      {block.working.map((line, index) => (
        <div key={index}>{line}</div>
      ))}
    </div>
  );
}

export function ExplanationView({ explanation }: { explanation: Explanation }): JSX.Element {
  const { t } = useApp();
  const { title, blocks, outline } = explanation;
  return (
    <article class="explanation" tabIndex={0}>
      <h2>{t(title)}</h2>
      {blocks.map((block, index) => (
        <BlockView key={index} block={block} />
      ))}
      {outline && (
        <ol class="outline">
          {outline.lines.map((line, index) => (
            <li key={index} aria-current={index === outline.current ? "step" : undefined}>
              {t(line)}
            </li>
          ))}
        </ol>
      )}
    </article>
  );
}
