import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";

import { fail } from "../../error.js";

/** An XML element whose names match in any case, and whose faults are refused with their line. */
export class Tag {
  constructor(
    private readonly element: XmlElement,
    private readonly fileText: string,
  ) {}

  /** In lower case. */
  get name(): string {
    return this.element.name.toLowerCase();
  }

  get text(): string {
    return this.element.text.trim();
  }

  get words(): string[] {
    return this.text.match(/\S+/g) ?? [];
  }

  get numbers(): Float64Array {
    const numbers = Float64Array.from(this.text.match(/[^\s,]+/g) ?? [], Number);
    return numbers.every(Number.isFinite) ? numbers : this.refuse();
  }

  get children(): Tag[] {
    return this.element.children
      .filter((child) => child instanceof XmlElement)
      .map((child) => new Tag(child, this.fileText));
  }

  attribute(name: string): string | undefined {
    return Object.entries(this.element.attributes).find(([key]) => key.toLowerCase() === name)?.[1];
  }

  all(name: string): Tag[] {
    return this.children.filter((child) => child.name === name.toLowerCase());
  }

  atLeastOne(name: string): Tag[] {
    const found = this.all(name);
    return found.length > 0 ? found : this.refuse(name);
  }

  one(name: string): Tag {
    const found = this.atLeastOne(name);
    return found.length === 1 ? found[0] : found[1].refuse();
  }

  refuse(element = this.element.name): never {
    const line = this.fileText.slice(0, this.element.start).split("\n").length;
    fail("bad-element", { line, element });
  }
}

/** The parser reads no DTD, so it neither fetches nor expands a file's own entities. */
export function rootOf(text: string): Tag {
  // The text is decoded already, and XML would refuse a declaration below a pasted blank line.
  const body = text.replace(/^(\s*)<\?xml\s[^>\n]*>/i, "$1");
  try {
    const { root } = parseXml(body, { includeOffsets: true });
    return new Tag(root ?? fail("xml-syntax", { line: 1 }), body);
  } catch (thrown) {
    // Thousands of tags that never close overflow the parser's stack, which has no line.
    fail("xml-syntax", { line: thrown instanceof XmlError ? thrown.line : 1 });
  }
}
