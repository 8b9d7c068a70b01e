import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { max } from "d3-array";
import type { CallOptions } from "goldpan";

import { Task, type TaskStatus } from "../../../base/task.js";
import type { Size } from "../../../base/use-size.js";
import type { Range } from "../../../state/state.js";
import { type Fit, structureOf } from "../fit.js";
import { type Painted, type Picture, pictureOfValues, resolutionFor, viewOf } from "../picture.js";
import { type Neuron, neuronsOnShow, signalOf } from "./layers.js";

const TILE = { width: 40, height: 40 };
const CURVE_POINTS = 120;
const MOST_PIXELS = 120_000;

interface Tiles {
  fit: Fit;
  /** By signal. */
  pictures: Map<number, Picture>;
}

/** The middle of a logistic's range is as neutral as 0 is for the others. */
function rangeOf(values: Float64Array, { layer }: Neuron, fit: Fit): Range {
  const { sizes, classes } = structureOf(fit, "mlp");
  const isOutput = layer === sizes.length - 1;
  if (isOutput ? classes : fit.model.params.activation === "logistic") return [0, 1];
  const reach =
    !isOutput && fit.model.params.activation === "tanh" ? 1 : (max(values, Math.abs) ?? 0) || 1;
  return [-reach, reach];
}

async function paintNeurons(
  fit: Fit,
  neurons: Neuron[],
  size: Size,
  options: CallOptions,
): Promise<Picture[]> {
  const structure = structureOf(fit, "mlp");
  const view = viewOf(
    fit,
    fit.job.scene.form === "curve"
      ? { width: Math.max(size.width, CURVE_POINTS), height: 1 }
      : size,
  );
  const indexes = neurons.map((neuron) => signalOf(structure, neuron));
  const { values } = await fit.model.signals({ ...view, indexes, ...options });
  return neurons.map((neuron, place) => {
    const own = new Float64Array(values.length / neurons.length).map(
      (_, pixel) => values[pixel * neurons.length + place],
    );
    return pictureOfValues(own, view, rangeOf(own, neuron, fit));
  });
}

async function paintTiles(fit: Fit, options: CallOptions): Promise<Tiles> {
  const structure = structureOf(fit, "mlp");
  const neurons = neuronsOnShow(structure).slice(1).flat();
  const pictures = await paintNeurons(fit, neurons, TILE, options);
  return {
    fit,
    pictures: new Map(
      neurons.map((neuron, place) => [signalOf(structure, neuron), pictures[place]]),
    ),
  };
}

/** A network's neurons in small, and in the plot the one that is pointed at. */
export class NeuronPictures {
  readonly pointed = signal<Neuron>();
  readonly tiles: Task<Fit, Tiles>;
  readonly onShow: ReadonlySignal<Painted | undefined>;
  readonly tasks: TaskStatus[];

  constructor(fit: ReadonlySignal<Fit | undefined>, area: ReadonlySignal<Size | undefined>) {
    const network = computed(() =>
      fit.value?.model.structure.kind === "mlp" ? fit.value : undefined,
    );
    this.tiles = new Task(() => network.value, paintTiles);
    const enlarging = new Task(
      () => {
        const [shown, neuron] = [network.value, this.pointed.value];
        const isThere =
          shown && neuron && neuron.place < structureOf(shown, "mlp").sizes[neuron.layer];
        return isThere && area.value
          ? { fit: shown, neuron, size: resolutionFor(area.value, MOST_PIXELS) }
          : undefined;
      },
      async ({ fit: shown, neuron, size }, options) => ({
        fit: shown,
        picture: (await paintNeurons(shown, [neuron], size, options))[0],
      }),
    );
    this.onShow = computed(() =>
      enlarging.isBusy.value ? enlarging.latest.value : enlarging.current.value,
    );
    this.tasks = [this.tiles, enlarging];
  }
}
