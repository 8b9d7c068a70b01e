import { fail } from "../../error.js";

interface Token {
  text: string;
  isPunctuation: boolean;
  offset: number;
}

/** A comment, a quoted name, a punctuation mark, or a word. Words may hold a lone slash, or a URL's two. */
const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"([^"\n]*)"|([{}()[\];,|])|(?::\/\/|[^\s{}()[\];,|"/]|\/(?![/*]))+/g;

/** The words and punctuation of a BIF file, one at a time. */
export class Tokens {
  private readonly pattern = new RegExp(TOKEN);
  private next: Token | undefined;

  constructor(private readonly text: string) {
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

  /** The words up to a closing mark, in the groups that commas or bars make of them. */
  groupsUntil(close: string): string[][] {
    const groups: string[][] = [[]];
    while (!this.accept(close)) {
      if (this.accept(",") || this.accept("|")) {
        groups.push([]);
      } else {
        if (!this.next || this.next.isPunctuation) this.refuse(close);
        groups[groups.length - 1].push(this.next.text);
        this.advance();
      }
    }
    return groups.filter((group) => group.length > 0);
  }

  /** Names are divided by commas where there are any, and may then hold spaces. */
  namesUntil(close: string): string[] {
    const groups = this.groupsUntil(close);
    return groups.length > 1 ? groups.map((words) => words.join(" ")) : groups.flat();
  }

  numbersUntil(close: string): number[] {
    const numbers: number[] = [];
    while (!this.accept(close)) {
      if (this.accept(",")) continue;
      const number = Number(this.next?.text);
      if (!Number.isFinite(number)) this.refuse(`0.5 ${close}`);
      numbers.push(number);
      this.advance();
    }
    return numbers;
  }

  skipPast(close: string): void {
    while (!this.accept(close)) {
      if (this.isDone) this.refuse(close);
      this.advance();
    }
  }

  refuse(expected: string): never {
    const line = this.text.slice(0, this.next?.offset).split("\n").length;
    fail("bif-syntax", { line, found: this.next?.text ?? "", expected });
  }

  private advance(): void {
    let match = this.pattern.exec(this.text);
    while (match && /^\/[/*]/.test(match[0])) match = this.pattern.exec(this.text);
    this.next = match
      ? {
          text: match.at(1) ?? match[0],
          isPunctuation: match.at(2) !== undefined,
          offset: match.index,
        }
      : undefined;
  }
}
