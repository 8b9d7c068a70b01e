import { max } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { type Size, useSize } from "../../../base/use-size.js";
import { colorOf, shadeOf } from "../../../plot/palette.js";
import type { Point } from "../../../plot/path.js";
import { roughWidth } from "../../../plot/pen.js";
import { formatCount } from "../../../texts/format.js";
import { usePredictContext } from "../context.js";
import { type Fit, structureOf } from "../fit.js";
import type { Picture } from "../picture.js";
import { Thumbnail } from "../thumbnail.js";
import { type Neuron, neuronName, neuronsOnShow, signalOf, weightsInto } from "./layers.js";
import { mlpTexts } from "./texts.js";

const MARGIN = { top: 8, bottom: 20, right: 14 };
const LARGEST_TILE = 44;
const LABEL_SIZE = 11;
const WIDEST_LABEL = 92;

/** Where each neuron's middle is. */
function layOut(
  layers: Neuron[][],
  { width, height }: Size,
  labelWidth: number,
): { side: number; at: (column: number, place: number) => Point } {
  const room = height - MARGIN.top - MARGIN.bottom;
  const tallest = max(layers, ({ length }) => length) ?? 1;
  const side = Math.min(
    LARGEST_TILE,
    room / tallest - 3,
    (width - labelWidth) / layers.length / 1.5,
  );
  const toX = scaleLinear(
    [0, layers.length - 1],
    [labelWidth, width - MARGIN.right - Math.max(side, 44) / 2],
  );
  return {
    side,
    at: (column, place) => {
      const { length } = layers[column];
      const gap = Math.min(room / length, side + 26);
      return { x: toX(column), y: MARGIN.top + room / 2 + (place - (length - 1) / 2) * gap };
    },
  };
}

function Diagram({
  fit,
  pictures,
  size,
}: {
  fit: Fit;
  pictures: Map<number, Picture>;
  size: Size;
}): JSX.Element {
  const { pointed } = useApp().predict.neurons;
  const context = usePredictContext(fit);
  const structure = structureOf(fit, "mlp");
  const layers = neuronsOnShow(structure);
  const names = layers.map((layer) => layer.map((neuron) => neuronName(neuron, context)));
  const labelWidth =
    18 + Math.min(WIDEST_LABEL, max(names[0], (name) => roughWidth(name, LABEL_SIZE)) ?? 0);
  const { side, at } = layOut(layers, size, labelWidth);
  const isPointed = ({ layer, place }: Neuron): boolean =>
    pointed.value?.layer === layer && pointed.value.place === place;
  const point = (neuron?: Neuron) => (): void => {
    pointed.value = neuron;
  };
  useEffect(() => point(), []);

  const linksInto = (neuron: Neuron, column: number): JSX.Element[] => {
    const weights = weightsInto(structure, neuron);
    const to = at(column, neuron.place);
    const inputs = layers[column - 1].filter(({ layer }) => layer === neuron.layer - 1);
    return inputs.map(({ place }) => {
      const from = at(column - 1, place);
      const [left, right] = [from.x + (column > 1 ? side / 2 : 0), to.x - side / 2];
      const strength = Math.tanh(Math.abs(weights[place]) / 2);
      return (
        <path
          key={`${column} ${neuron.place} ${place}`}
          d={`M${left} ${from.y}C${(left + right) / 2} ${from.y} ${(left + right) / 2} ${to.y} ${right} ${to.y}`}
          stroke={colorOf(shadeOf(Math.sign(weights[place]), [-1, 1]))}
          stroke-width={0.4 + 3.2 * strength}
          opacity={pointed.value ? (isPointed(neuron) ? 1 : 0.08) : 0.15 + 0.6 * strength}
        />
      );
    });
  };
  const tileOf = (neuron: Neuron, column: number): JSX.Element => {
    const { x, y } = at(column, neuron.place);
    const name = names[column][neuron.place];
    if (column === 0)
      return (
        <span
          key={neuron.place}
          class="input"
          title={name}
          style={{ top: `${y}px`, width: `${x - 5}px` }}
        >
          {name}
        </span>
      );
    return (
      <button
        key={`${column} ${neuron.place}`}
        aria-label={name}
        title={name}
        aria-pressed={isPointed(neuron)}
        style={{ left: `${x}px`, top: `${y}px`, width: `${side}px`, height: `${side}px` }}
        onPointerEnter={point(neuron)}
        onFocus={point(neuron)}
        onClick={point(neuron)}
        onPointerLeave={point()}
        onBlur={point()}
      >
        <Thumbnail picture={pictures.get(signalOf(structure, neuron)) ?? {}} />
        {column === layers.length - 1 && (
          <span class={layers[column].length > 5 ? "within" : ""}>{name}</span>
        )}
      </button>
    );
  };
  return (
    <>
      <svg aria-hidden="true">
        {layers.flatMap((layer, column) =>
          column > 0 ? layer.flatMap((neuron) => linksInto(neuron, column)) : [],
        )}
        {layers.map((layer, column) => {
          const hidden = structure.sizes[layer[0].layer] - layer.length;
          return (
            hidden > 0 && (
              <text key={column} x={at(column, 0).x} y={size.height - 6}>
                +{formatCount(hidden)}
              </text>
            )
          );
        })}
      </svg>
      {layers.flatMap((layer, column) => layer.map((neuron) => tileOf(neuron, column)))}
    </>
  );
}

/** As it stands at the step on show. */
export function LayersFigure(): JSX.Element {
  const { predict, t } = useApp();
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const tiles = predict.neurons.tiles.latest.value;
  return (
    <div ref={frame} class="figure network" role="group" aria-label={t(mlpTexts.figure)}>
      {tiles && size && <Diagram {...tiles} size={size} />}
    </div>
  );
}
