import type { SampleOptions } from "../../data/sample.js";
import type { Table } from "../../data/table.js";
import { checkCount, checkNames, checkSeed, DEFAULT_SEED } from "../../options.js";
import type { Questioned } from "./questioned.js";

export async function sample(network: Questioned, options: SampleOptions): Promise<Table> {
  checkNames(options, ["size", "seed"]);
  const { size, seed = DEFAULT_SEED } = options;
  checkCount(size, "size");
  checkSeed(seed);
  const { result } = await network.ask("sampleNetwork", {}, { size, seed }, options);
  return {
    rowCount: size,
    columns: network.nodes.map(({ name, states }, index) => ({
      name,
      kind: "nominal",
      levels: [...states],
      values: result[index],
    })),
    notes: [],
  };
}
