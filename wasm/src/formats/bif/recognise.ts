/** From a file's opening text. */
export function looksLikeBif(text: string): boolean {
  return /^[ \t]*(network|variable)\b[^{,\t]{0,200}\{/im.test(text.slice(0, 5000));
}
