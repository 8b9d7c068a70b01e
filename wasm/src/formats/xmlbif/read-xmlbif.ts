import { fail } from "../../error.js";
import type { NetworkNodeSource } from "../../models/network.js";
import { assemble, type Definition, type Variable } from "../network/assemble.js";
import { positionAmong } from "../network/positions.js";
import { rootOf, type Tag } from "../network/xml.js";

const textOf = ({ text }: Tag): string => text;

function variableOf(tag: Tag): Variable {
  const name = tag.one("NAME").text;
  const kind = tag.attribute("type")?.toLowerCase();
  if (kind === "decision" || kind === "utility") fail("unsupported-node", { node: name, kind });
  return {
    name,
    states: tag.atLeastOne("OUTCOME").map(textOf),
    position: positionAmong(tag.all("PROPERTY").map(textOf)),
  };
}

function definitionOf(tag: Tag): Definition {
  return {
    node: tag.one("FOR").text,
    parents: tag.all("GIVEN").map(textOf),
    tableOf: () => tag.one("TABLE").numbers,
  };
}

export function readXmlBif(text: string): NetworkNodeSource[] {
  const root = rootOf(text);
  // Earlier versions order their tables differently.
  const version = Number(root.attribute("version"));
  if (version < 0.3) fail("unsupported-format", { format: `XMLBIF ${version}` });
  const network = root.one("NETWORK");
  const variables = network.atLeastOne("VARIABLE").map(variableOf);
  return assemble(variables, network.atLeastOne("DEFINITION").map(definitionOf));
}
