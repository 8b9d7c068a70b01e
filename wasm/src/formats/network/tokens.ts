import { fail } from "../../error.js";

interface Token {
  text: string;
  isPunctuation: boolean;
  offset: number;
}

export interface Syntax {
  /** Global. Its groups are a comment, the inside of a quotation and a mark; all else is a word. */
  token: RegExp;
  errorCode: "bif-syntax" | "net-syntax";
}

/** The words and punctuation of a BIF or NET file, one at a time. */
export class Tokens {
  private readonly pattern: RegExp;
  private next: Token | undefined;

  constructor(
    private readonly text: string,
    private readonly syntax: Syntax,
  ) {
    this.pattern = new RegExp(syntax.token);
    this.advance();
  }

  get isDone(): boolean {
    return this.next === undefined;
  }

  /** Takes the next token if it is this mark, or this keyword in any case. */
  accept(expected: string): boolean {
    const matches =
      this.next?.text.toLowerCase() === expected && this.next.isPunctuation !== /\w/.test(expected);
    if (matches) this.advance();
    return matches;
  }

  expect(expected: string): void {
    if (!this.accept(expected)) this.refuse(expected);
  }

  /** Takes a word or a quotation; `example` shows in the refusal if neither is next. */
  word(example: string): string {
    if (!this.next || this.next.isPunctuation) this.refuse(example);
    const { text } = this.next;
    this.advance();
    return text;
  }

  /** The words up to a closing mark, in the groups that commas or bars make of them. */
  groupsUntil(close: string): string[][] {
    const groups: string[][] = [[]];
    while (!this.accept(close)) {
      if (this.accept(",") || this.accept("|")) groups.push([]);
      else groups[groups.length - 1].push(this.word(close));
    }
    return groups.filter((group) => group.length > 0);
  }

  /** Names are divided by commas where there are any, and may then hold spaces. */
  namesUntil(close: string): string[] {
    const groups = this.groupsUntil(close);
    return groups.length > 1 ? groups.map((words) => words.join(" ")) : groups.flat();
  }

  numbersUntil(close: string, ignoredMarks: readonly string[] = [","]): number[] {
    const numbers: number[] = [];
    while (!this.accept(close)) {
      if (ignoredMarks.some((mark) => this.accept(mark))) continue;
      const number = Number(this.next?.text);
      if (!Number.isFinite(number)) this.refuse(`0.5 ${close}`);
      numbers.push(number);
      this.advance();
    }
    return numbers;
  }

  /** Words and marks alike. */
  allUntil(close: string): string[] {
    const texts: string[] = [];
    while (!this.accept(close)) {
      texts.push(this.next?.text ?? this.refuse(close));
      this.advance();
    }
    return texts;
  }

  refuse(expected: string): never {
    const line = this.text.slice(0, this.next?.offset).split("\n").length;
    fail(this.syntax.errorCode, { line, found: this.next?.text ?? "", expected });
  }

  private advance(): void {
    let match = this.pattern.exec(this.text);
    while (match?.[1]) match = this.pattern.exec(this.text);
    this.next = match
      ? {
          text: match.at(2) ?? match[0],
          isPunctuation: match.at(3) !== undefined,
          offset: match.index,
        }
      : undefined;
  }
}
