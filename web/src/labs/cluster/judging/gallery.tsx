import { scaleLinear } from "d3-scale";
import {
  algorithmTexts,
  type CallOptions,
  type ClustererId,
  parameterText,
  type ShapeName,
  shapes,
  type Table,
} from "goldpan";
import type { JSX } from "preact";

import { library } from "../../../base/library.js";
import { useApp } from "../../../base/use-app.js";
import { TITLES } from "../../../datasets/built-in.js";
import { domainOf } from "../../../plot/axis.js";
import { pixelOf } from "../../../plot/palette.js";
import type { Setup } from "../../../state/state.js";
import { Thumbnail } from "../../predict/thumbnail.js";
import { freshView } from "../../table/setups.js";
import { clusterTexts } from "../texts.js";
import { countParameterOf } from "../views.js";

const SIDE = 112;
const DOT = 3;
const SHAPE = { size: 300, noise: 0.12 };

/** Those for points in a plane, as they are by default. */
const SETUPS: Setup[] = [
  { algorithm: "k-means", params: {} },
  { algorithm: "k-medoids", params: {} },
  { algorithm: "isodata", params: {} },
  { algorithm: "agnes", params: { linkage: "ward" } },
  { algorithm: "agnes", params: { linkage: "single" } },
  { algorithm: "diana", params: {} },
  { algorithm: "dbscan", params: {} },
  { algorithm: "optics", params: { clusterMethod: "xi", minSamples: 12, minClusterSize: 40 } },
  { algorithm: "denclue", params: {} },
  { algorithm: "mean-shift", params: {} },
  { algorithm: "sting", params: {} },
  { algorithm: "fuzzy-c-means", params: {} },
  { algorithm: "gaussian-mixture", params: {} },
];

const HELP = {
  en: "Each method on each shape, told the true number of clusters if it asks. Grey is noise. Click one to open it.",
  zh: "各种方法在各种形状上的结果；需要簇数的方法都给了真实的簇数。灰色是噪声。点击任意一格即可打开。",
};

export type GalleryRow = {
  shape: ShapeName;
  setup: Setup;
  image: ImageData;
  clusterCount: number;
}[];

function dotsOf({ columns: [x, y] }: Table, labels: Int32Array): ImageData {
  const image = new ImageData(SIDE, SIDE);
  const pixels = new Uint32Array(image.data.buffer);
  const [toLeft, toTop] = [
    scaleLinear(domainOf(x), [0, SIDE - DOT]),
    scaleLinear(domainOf(y), [SIDE - DOT, 0]),
  ];
  labels.forEach((label, row) => {
    const corner = Math.round(toTop(y.values[row])) * SIDE + Math.round(toLeft(x.values[row]));
    for (let line = 0; line < DOT; line++)
      pixels.fill(pixelOf(label, 1), corner + line * SIDE, corner + line * SIDE + DOT);
  });
  return image;
}

export async function paintGallery(seed: number, options: CallOptions): Promise<GalleryRow[]> {
  const gp = await library();
  const rows = SETUPS.map((): GalleryRow => []);
  for (const shape of shapes.filter((each) => each !== "rare")) {
    const table = await gp.generate(shape, { ...SHAPE, seed, ...options });
    const trueCount = shape === "xor" ? 4 : new Set(table.columns[2].values).size;
    for (const [place, usual] of SETUPS.entries()) {
      const counter = countParameterOf(usual);
      const setup = {
        ...usual,
        params: { ...usual.params, ...(counter && { [counter]: trueCount }) },
      };
      const { labels, clusterCount } = await gp.cluster(setup.algorithm as ClustererId, table, {
        features: ["x", "y"],
        params: setup.params,
        seed,
        ...options,
      });
      rows[place].push({ shape, setup, image: dotsOf(table, labels), clusterCount });
    }
  }
  return rows;
}

export function GalleryView(): JSX.Element {
  const { cluster, store, t } = useApp();
  const nameOf = ({ algorithm, params: { linkage } }: Setup): string => {
    const kind =
      typeof linkage === "string" && parameterText(algorithm, "linkage").choices?.[linkage];
    return t(algorithmTexts[algorithm].name) + (kind ? ` · ${t(kind)}` : "");
  };
  return (
    <article class={`explanation ${cluster.gallery.isBusy.value ? "stale" : ""}`} tabIndex={0}>
      <p class="help">{t(HELP)}</p>
      {cluster.gallery.latest.value?.map((row) => (
        <div key={nameOf(row[0].setup)} class="shapes">
          <h2>{nameOf(row[0].setup)}</h2>
          {row.map(({ shape, setup, image, clusterCount }) => (
            <button
              key={shape}
              title={t(TITLES[shape])}
              aria-label={`${nameOf(setup)}, ${t(TITLES[shape])}`}
              aria-description={t(clusterTexts.clusterCount(clusterCount))}
              onClick={() => {
                store.edit({
                  ...freshView(store.state),
                  data: { kind: "shape", id: shape, ...SHAPE },
                  cluster: setup,
                  scale: "auto",
                });
              }}
            >
              <Thumbnail picture={{ image }} />
            </button>
          ))}
        </div>
      ))}
    </article>
  );
}
