import { max, min, range } from "d3-array";
import { algorithmTexts, type Phrase } from "goldpan";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { LabFrame } from "../../components/lab-frame.js";
import { Notes } from "../../components/notes.js";
import { Pager } from "../../components/pager.js";
import { WorkStatus } from "../../components/work-status.js";
import { ExplanationView } from "../../steps/explanation-view.js";
import { formatCount, formatNumber } from "../../texts/format.js";
import { Thumbnail } from "../predict/thumbnail.js";
import { DataControls } from "../table/data-controls.js";
import { COMPLETERS, type Images } from "./completion-lab.js";

const IMAGES_ON_A_PAGE = 5;

const texts = {
  title: { en: "Image completion", zh: "图像补全" },
  columns: [
    { en: "True", zh: "原图" },
    { en: "Extra trees", zh: "极端随机树" },
    { en: "5-NN", zh: "5 近邻" },
    { en: "Linear", zh: "线性回归" },
    { en: "Ridge", zh: "岭回归" },
  ],
  regressor: { en: "Regressor", zh: "回归器" },
  how: {
    en: "Each pixel of the lower half is a target, and each pixel of the upper half is a feature. Drop your own images here, all at once, to complete those.",
    zh: "下半部分的每个像素都是一个目标，上半部分的每个像素都是一个特征。把自己的一组图像一次拖到这里，就能补全它们。",
  },
  settings: {
    en: "There are 10 extra trees, which weigh 32 pixels at a split, and 5 neighbours. Ridge picks α from 0.1, 1 and 10 by leave-one-out. The brightest pixel counts as 1.",
    zh: "极端随机树共 10 棵，每次划分考察 32 个像素；近邻数为 5；岭回归用留一法从 0.1、1、10 中选择 α。最亮的像素记为 1。",
  },
  caption: ({ trainingCount, testCount }: Images): Phrase => ({
    en: `Trained on the first ${formatCount(trainingCount)} images. These are among the other ${formatCount(testCount)}, whose lower halves the models never saw.`,
    zh: `用前 ${formatCount(trainingCount)} 张图像训练。图中是其余 ${formatCount(testCount)} 张里的几张，模型从未见过它们的下半部分。`,
  }),
  testError: { en: "Mean squared error on the test images", zh: "测试图像上的均方误差" },
  earlier: { en: "Earlier images", zh: "前面的图像" },
  later: { en: "Later images", zh: "后面的图像" },
};

/** One test image, with its lower half as it is or as predicted. */
function imageOf(
  { pixels, knownCount, trainingCount, width, height }: Images,
  test: number,
  predicted?: Float64Array,
): ImageData {
  const image = new ImageData(width, height);
  const hiddenCount = pixels.length - knownCount;
  pixels.forEach(({ values }, pixel) => {
    const grey =
      predicted && pixel >= knownCount
        ? predicted[test * hiddenCount + pixel - knownCount]
        : values[trainingCount + test];
    image.data.fill(255 * grey, 4 * pixel, 4 * pixel + 3)[4 * pixel + 3] = 255;
  });
  return image;
}

export function CompletionView(): JSX.Element | null {
  const { completion, workbench, t } = useApp();
  const [page, setPage] = useState(0);
  const images = completion.images.value;
  if (!images) return null;
  const results = completion.completing.map((task) => task.current.value);
  const names = COMPLETERS.map(([algorithm]) => t(algorithmTexts[algorithm].name));
  const first =
    IMAGES_ON_A_PAGE * Math.min(page, Math.floor((images.testCount - 1) / IMAGES_ON_A_PAGE));
  const tests = range(first, Math.min(images.testCount, first + IMAGES_ON_A_PAGE));
  const errors = results.map((result) => result?.error ?? NaN);
  const lines = errors.map((error, place) => ({
    cells: [
      names[place],
      { text: "", bar: error / (max(errors) || 1) || 0 },
      Number.isNaN(error) ? "…" : formatNumber(error),
    ],
    isMarked: error === min(errors),
  }));
  const blocks = [
    { grid: { head: [t(texts.regressor), "", "MSE"], lines } },
    { text: texts.settings },
  ];

  return (
    <LabFrame
      isStale={false}
      setup={
        <>
          <DataControls hasRoles={false} />
          <div class="group">
            <h2>{t(texts.title)}</h2>
            <p class="help">{t(texts.how)}</p>
          </div>
        </>
      }
      picture={
        <>
          <div class="stage">
            <div class="completions" role="img" aria-label={t(texts.title)}>
              {texts.columns.map(t).map((name) => (
                <span key={name}>{name}</span>
              ))}
              {tests.flatMap((test) =>
                [{ values: undefined }, ...results].map((result) => (
                  <Thumbnail
                    picture={{
                      image: result ? imageOf(images, test, result.values) : new ImageData(1, 1),
                    }}
                  />
                )),
              )}
            </div>
            <WorkStatus nameOf={workbench.nameOf.value} />
          </div>
          <Notes lead={[texts.caption(images)]} notes={[]} nameOf={workbench.nameOf.value} />
        </>
      }
      panels={{ model: <ExplanationView explanation={{ title: texts.testError, blocks }} /> }}
      footer={
        <Pager
          first={first}
          end={first + tests.length}
          count={images.testCount}
          labels={[texts.earlier, texts.later]}
          onTurn={(pages) => setPage(first / IMAGES_ON_A_PAGE + pages)}
        />
      }
    />
  );
}
