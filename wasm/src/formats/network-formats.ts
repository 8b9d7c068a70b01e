/** The formats that `writeNetwork` takes. GeNIe's XDSL is only read. */
export const NETWORK_FORMATS = [
  { id: "bif", name: "BIF", extension: "bif", mediaType: "text/plain" },
  { id: "xmlbif", name: "XMLBIF", extension: "xml", mediaType: "application/xml" },
  { id: "net", name: "Hugin NET", extension: "net", mediaType: "text/plain" },
] as const;

export type NetworkFormat = (typeof NETWORK_FORMATS)[number]["id"];

const EXTENSION = /\.(bif|bifxml|xmlbif|xml|net|xdsl)$/i;

/** Space, the comments of every format, XML's declaration, and a chat program's code fence. */
const PREAMBLE = /^(?:\s+|(?:\/\/|%).*|\/\*[^]*?\*\/|<!--[^]*?-->|<\?[^>]*>|```\w*)*/;

const OPENINGS = [
  ["bif", /^(network|variable)\b[^{,;\t\n]{0,200}\s*(\/\/[^\n]*\n\s*)?\{(?!")/i],
  ["net", /^(net|(class|(discrete |continuous )?node) +[^\s,{]+)\s*(%[^\n]*\n\s*)?\{(?!")/i],
  ["xmlbif", /^<(!doctype\s+)?bif\b/i],
  ["xdsl", /^<smile\b/i],
] as const;

export function networkFormatOf(text: string): NetworkFormat | "xdsl" | undefined {
  const opening = text.slice(0, 100_000).replace(PREAMBLE, "");
  return OPENINGS.find(([, pattern]) => pattern.test(opening))?.[0];
}

/** Whether a file is one for `readNetwork`, from its name and its opening read as UTF-8. */
export function looksLikeNetwork(name: string, opening: string): boolean {
  // Without these two, the ASCII in UTF-16 is plain to see.
  const ascii = opening.replaceAll("\0", "").replaceAll("\uFFFD", "");
  return EXTENSION.test(name) || networkFormatOf(ascii) !== undefined;
}
