import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { type Chart, ChartView } from "../components/chart.js";
import { Select } from "../components/fields.js";
import { GridTable, Working } from "../components/grid.js";
import { ui } from "../texts/ui.js";
import type { Block, Explanation } from "./explanation.js";

function ChartChoice({ label, charts }: { label: string; charts: Chart[] }): JSX.Element {
  const [wanted, setWanted] = useState<string>();
  const chart = charts.find(({ name }) => name === wanted) ?? charts[0];
  const options = charts.map(({ name }) => ({ value: name, label: name }));
  return (
    <>
      {charts.length > 1 && (
        <Select
          label={label}
          labelPlace="hidden"
          value={chart.name}
          options={options}
          onChange={setWanted}
        />
      )}
      <ChartView chart={chart} />
    </>
  );
}

function BlockView({ block }: { block: Block }): JSX.Element {
  const { t, workbench } = useApp();
  if ("text" in block) return <p>{t(block.text)}</p>;
  if ("working" in block) return <Working lines={block.working} />;
  if ("charts" in block) return <ChartChoice label={t(block.label)} charts={block.charts} />;
  return (
    <>
      <GridTable grid={block.grid} onPoint={(rows) => (workbench.litRows.value = rows)} />
      {block.grid.lines.some(({ working }) => working) && <p class="help">{t(ui.openLine)}</p>}
    </>
  );
}

export function Blocks({ blocks }: { blocks: readonly Block[] }): JSX.Element {
  return (
    <>
      {blocks.map((block, index) => (
        <BlockView key={index} block={block} />
      ))}
    </>
  );
}

export function ExplanationView({ explanation }: { explanation: Explanation }): JSX.Element {
  const { t } = useApp();
  const { title, blocks, outline } = explanation;
  return (
    <article class="explanation" tabIndex={0}>
      <h2 aria-live="polite">{t(title)}</h2>
      <Blocks key={title.en} blocks={blocks} />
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
