// A lesson's Markdown, cut into its passages. docs/teaching.md has the format.
import type { Language } from "goldpan";
import { Marked, type Token, type Tokens } from "marked";
import cjkFriendly from "marked-cjk-friendly";

import type { LinkEntry } from "../state/link-reader.js";
import { entriesOf } from "../state/link.js";

export interface Passage {
  heading: Record<Language, string>;
  prose: Record<Language, Token[]>;
  /** What it drives the lab to. One that says nothing keeps the last one's. */
  entries: LinkEntry[];
  csv: string | undefined;
}

export interface Lesson {
  title: Record<Language, string>;
  passages: Passage[];
}

const markdown = new Marked(cjkFriendly());
const CHINESE_MARK = /^<!--\s*zh\s*-->\s*$/i;

/** "English | 中文". With no Chinese after its last bar, it is one heading for both. */
function inBothLanguages(text: string): Record<Language, string> {
  const [, en = text, zh = text] =
    /^(.*?) *[|｜] *([^|｜]*\p{Script=Han}[^|｜]*)$/u.exec(text) ?? [];
  return { en, zh };
}

function isHeading(token: Token, depth: number): token is Tokens.Heading {
  return token.type === "heading" && token.depth === depth;
}

function isBlock(token: Token, kind: string): token is Tokens.Code {
  return token.type === "code" && String(token.lang).trim().toLowerCase() === kind;
}

function passageOf(heading: string, tokens: Token[], last: Passage | undefined): Passage {
  const [keys, table] = ["lab", "csv"].map((kind) => tokens.find((token) => isBlock(token, kind)));
  const prose = tokens.filter((token) => token !== keys && token !== table);
  const mark = prose.findIndex(({ raw }) => CHINESE_MARK.test(raw));
  // A whole link may be pasted in, as Share gave it.
  const link = keys?.text
    .replace(/^\S*#/, "")
    .split("\n")
    .map((line) => line.trim().replace(/ *= */, "="))
    .join("&");
  const entries = link === undefined ? (last?.entries ?? []) : entriesOf(link);
  return {
    heading: inBothLanguages(heading),
    prose:
      mark < 0 ? { en: prose, zh: prose } : { en: prose.slice(0, mark), zh: prose.slice(mark + 1) },
    entries,
    csv:
      table?.text ??
      (entries.some(([key]) => key.toLowerCase() === "data") ? undefined : last?.csv),
  };
}

export function readLesson(text: string, name: string): Lesson {
  const [frontMatter = ""] = /^---\r?\n[^]*?\n---\r?\n/.exec(text) ?? [];
  // Markdown would take the line after the mark for more HTML.
  const tokens = markdown.lexer(
    text.slice(frontMatter.length).replace(/^<!--\s*zh\s*-->/gim, "\n$&\n"),
  );
  const first = tokens.find((token) => isHeading(token, 1));
  const title = first?.text ?? /^title: *["']?(.*?)["']?\s*$/m.exec(frontMatter)?.[1] ?? name;
  const sections = [{ heading: title, tokens: [] as Token[] }];
  for (const token of tokens.filter((each) => each !== first && each.type !== "space")) {
    const { heading, tokens: open } = sections[sections.length - 1];
    if (isHeading(token, 2)) {
      sections.push({ heading: token.text, tokens: [] });
    } else if (isBlock(token, "lab") && open.some((each) => isBlock(each, "lab"))) {
      // A passage has one lab, so another starts a passage, from any smaller heading since the last.
      const start = open.map(({ type }) => type).lastIndexOf("heading");
      const isSince = start > open.findIndex((each) => isBlock(each, "lab"));
      const moved = isSince ? open.splice(start) : [];
      const own = moved.shift() as Tokens.Heading | undefined;
      sections.push({ heading: own?.text ?? heading, tokens: [...moved, token] });
    } else {
      open.push(token);
    }
  }
  const passages: Passage[] = [];
  for (const section of sections.slice(
    sections.length > 1 && sections[0].tokens.length === 0 ? 1 : 0,
  ))
    passages.push(passageOf(section.heading, section.tokens, passages.at(-1)));
  return { title: inBothLanguages(title), passages };
}
