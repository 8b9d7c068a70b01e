const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** The compound file of Excel 97 to 2003, and of any workbook with a password. */
const COMPOUND = [0xd0, 0xcf, 0x11, 0xe0];

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, ZIP);
}

export function isWorkbook(content: Uint8Array | string): boolean {
  return typeof content !== "string" && (isZip(content) || startsWith(content, COMPOUND));
}

/** An HTML table or Excel's XML, which many sites hand out under the name .xls. */
export function isTableMarkup(text: string): boolean {
  return /^\s*<[?!a-z]/i.test(text) && /<table[\s>]/i.test(text) && /<(tr|row)[\s>]/i.test(text);
}
