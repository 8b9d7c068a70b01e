import { range } from "d3-array";
import {
  type CallOptions,
  type Column,
  type Table,
  TABLE_FORMATS,
  type TableFormat,
} from "goldpan";

import type { App } from "../app/app.js";
import { library } from "../base/library.js";
import { clusterColumn, type Found } from "../labs/cluster/found.js";
import { predictedColumn, probabilityColumns, score } from "../labs/predict/predictions.js";
import { type Export, inAnyLanguage } from "./export.js";
import { exportTexts as texts } from "./texts.js";

const TYPES: Record<TableFormat, string> = { csv: "text/csv", arff: "text/plain" };

function membershipColumns({ clustering: { memberships, labels } }: Found, { t }: App): Column[] {
  const width = (memberships?.length ?? 0) / labels.length;
  return range(width).map((cluster) => ({
    name: t(texts.membership(cluster + 1)),
    kind: "numeric",
    values: new Float64Array(labels.length).map(
      (_, row) => memberships?.[row * width + cluster] ?? NaN,
    ),
  }));
}

/** The table, and what the lab made of its rows. */
export function tableExports(app: App, name: string): Export[] {
  const { store, workbench, predict, cluster, t } = app;
  const { lab, testTable } = store.state;
  const given = workbench.plainScene.value?.given;
  if (!given) return [];
  const nameOf = workbench.nameOf.value;

  /** In the names on show. An added column never takes the name of one of the user's. */
  const write = async (
    table: Table,
    added: Column[],
    format: TableFormat,
    options: CallOptions,
  ): Promise<string> => {
    const taken = new Set<string>();
    const columns = [...table.columns, ...added].map((column) => {
      let own = nameOf(column.name);
      for (let number = 2; taken.has(own); number++) own = `${nameOf(column.name)} (${number})`;
      taken.add(own);
      return {
        ...column,
        name: own,
        ...(column.kind === "nominal" && { levels: column.levels.map(nameOf) }),
      };
    });
    return (await library()).writeTable({ ...table, columns }, format, { name, ...options });
  };
  // Weka would take a class of whole numbers for a number to predict.
  const classes = workbench.plainScene.value.classes;
  const withClasses = {
    ...given,
    columns: given.columns.map((each) => (each.name === classes?.name ? classes : each)),
  };
  const group = texts.groups.data;
  const plain = TABLE_FORMATS.map((format): Export => ({
    ...{
      id: format,
      group,
      label: inAnyLanguage(format.toUpperCase()),
      help: texts[`${format}Help`],
    },
    ...{ fileName: `${name}.${format}`, type: TYPES[format] },
    make: (options) => write(format === "arff" ? withClasses : given, [], format, options),
  }));
  const csv = (id: string): Pick<Export, "id" | "group" | "fileName" | "type"> => ({
    id,
    group,
    fileName: `${name}-${id}.csv`,
    type: TYPES.csv,
  });

  const found = lab === "cluster" && cluster.clustering.current.value;
  if (found) {
    const make: Export["make"] = (options) =>
      write(given, [clusterColumn(found, t), ...membershipColumns(found, app)], "csv", options);
    return [
      ...plain,
      { ...csv("clusters"), label: texts.clusters, help: texts.clustersHelp, make },
    ];
  }
  const fit = predict.settledOnShow.value;
  if (!fit) return plain;
  const predicting =
    (table: Table): Export["make"] =>
    async (options) => {
      const scored = await score({ fit, table }, options);
      return write(
        table,
        [predictedColumn(scored, t), ...probabilityColumns(scored, nameOf)],
        "csv",
        options,
      );
    };
  return [
    ...plain,
    {
      ...csv("predictions"),
      label: texts.predictions,
      help: texts.predictionsHelp,
      make: predicting(given),
    },
    ...(testTable
      ? [
          {
            ...csv("new-predictions"),
            label: texts.newPredictions,
            help: texts.newPredictionsHelp,
            make: predicting(testTable.table),
          },
        ]
      : []),
  ];
}
