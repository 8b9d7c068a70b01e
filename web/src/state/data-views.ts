import type { Phrase } from "goldpan";

/** The views of the Table tab. */
export const DATA_VIEWS = {
  rows: { en: "Rows", zh: "各行" },
  columns: { en: "Columns", zh: "各列" },
  pairs: { en: "Pairs", zh: "散点矩阵" },
  components: { en: "Components", zh: "主成分" },
  "new-rows": { en: "New rows", zh: "新数据" },
} satisfies Record<string, Phrase>;
export type DataView = keyof typeof DATA_VIEWS;

export function isDataView(view: string | null): view is DataView {
  return view !== null && Object.hasOwn(DATA_VIEWS, view);
}
