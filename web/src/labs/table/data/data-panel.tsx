import type { Phrase } from "goldpan";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { ViewSwitch } from "../../../components/view-switch.js";
import { DATA_VIEWS, type DataView } from "../../../state/data-views.js";
import { ColumnsView } from "./columns-view.js";
import { ComponentsView } from "./components-view.js";
import { PairsView } from "./pairs-view.js";
import type { GridColumn } from "./row-grid.js";
import { RowsView } from "./rows-view.js";

interface Props {
  heading: Phrase;
  /** What the model made of each row, once that is known. */
  outcome: GridColumn | undefined;
  /** For a lab whose model can answer about other rows. */
  newRows?: ComponentChildren;
}

export function DataPanel({ heading, outcome, newRows }: Props): JSX.Element | null {
  const { workbench, insights, t } = useApp();
  const [plain, scene] = [workbench.plainScene.value, workbench.scene.value];
  const rowCount = plain?.given.rowCount ?? 0;
  const known = useMemo((): GridColumn => {
    if (outcome?.column.values.length === rowCount) return outcome;
    return {
      column: {
        name: t(heading),
        kind: "nominal",
        levels: [],
        values: new Int32Array(rowCount).fill(-1),
      },
    };
  }, [outcome, rowCount, t(heading)]);
  if (!plain || !scene) return null;
  const panels = {
    rows: <RowsView scene={plain} outcome={known} />,
    columns: <ColumnsView scene={plain} />,
    pairs: <PairsView scene={scene} />,
    components: <ComponentsView />,
    "new-rows": newRows,
  };
  const views = (Object.keys(DATA_VIEWS) as DataView[]).filter((each) => panels[each]);
  const view = views.find((each) => each === insights.view.value) ?? "rows";
  return (
    <>
      <ViewSwitch views={views} shown={view} names={DATA_VIEWS} />
      {panels[view]}
    </>
  );
}
