// Markdown's tokens as elements. Markup in a lesson stays text, and a picture is fetched only from within the file.
import type { MarkedToken, Token } from "marked";
import type { ComponentChildren, JSX } from "preact";

import { useApp } from "../base/use-app.js";
import { FACT, factAt, type Facts } from "./facts.js";
import { courseTexts } from "./texts.js";

function withFacts(text: string, facts: Facts | undefined): ComponentChildren {
  // The pattern's two groups come after each stretch of text.
  return text.split(FACT).map((piece, place, all) => {
    if (place % 3 !== 1) return place % 3 === 0 && piece;
    const fact = facts ? factAt(facts, piece, all[place + 1] === "%") : "…";
    return (
      <span key={place} class={fact === undefined ? "fact wrong" : "fact"}>
        {fact ?? `{{${piece}}}`}
      </span>
    );
  });
}

function withEntities(text: string): string {
  return text.replace(
    /&#?\w+;/g,
    (entity) => new DOMParser().parseFromString(entity, "text/html").body.textContent,
  );
}

function Piece({
  token,
  facts,
}: {
  token: MarkedToken;
  facts: Facts | undefined;
}): JSX.Element | null {
  const { t } = useApp();
  const inside = (tokens: Token[] = []): JSX.Element => <Prose tokens={tokens} facts={facts} />;
  switch (token.type) {
    case "paragraph":
      return <p>{inside(token.tokens)}</p>;
    case "heading":
      return <h4>{inside(token.tokens)}</h4>;
    case "blockquote":
      return (
        <div class="try">
          <h4>{t(courseTexts.tryIt)}</h4>
          {inside(token.tokens)}
        </div>
      );
    case "list": {
      const List = token.ordered ? "ol" : "ul";
      return (
        <List>
          {token.items.map((item, place) => (
            <li key={place}>{inside(item.tokens)}</li>
          ))}
        </List>
      );
    }
    case "table":
      return (
        <div class="grid" tabIndex={0}>
          <table>
            <thead>
              <tr>
                {token.header.map((cell, place) => (
                  <th key={place}>{inside(cell.tokens)}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {token.rows.map((cells, row) => (
                <tr key={row}>
                  {cells.map((cell, place) => (
                    <td key={place}>{inside(cell.tokens)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      );
    case "code":
      return (
        <div class="working">
          {token.text.split("\n").map((line, place) => (
            <div key={place}>{withFacts(line, facts)}</div>
          ))}
        </div>
      );
    case "strong":
      return <strong>{inside(token.tokens)}</strong>;
    case "em":
      return <em>{inside(token.tokens)}</em>;
    case "codespan":
      return <code>{token.text}</code>;
    case "link":
      return /^https?:\/\//i.test(token.href) ? (
        <a href={token.href} target="_blank" rel="noreferrer">
          {inside(token.tokens)}
        </a>
      ) : (
        inside(token.tokens)
      );
    case "image":
      return /^data:image\/(png|jpeg|gif|webp);/.test(token.href) ? (
        <img src={token.href} alt={token.text} />
      ) : (
        <>{token.text}</>
      );
    case "br":
      return <br />;
    case "text":
      // A line break in Chinese is no space.
      return token.tokens ? (
        inside(token.tokens)
      ) : (
        <>
          {withFacts(
            withEntities(token.text).replace(/(?<=[\u3000-\uffef])\n|\n(?=[\u3000-\uffef])/g, ""),
            facts,
          )}
        </>
      );
    case "escape":
      return <>{token.text}</>;
    case "space":
    case "def":
    case "hr":
      return null;
    default:
      return token.raw.startsWith("<!--") ? null : <>{token.raw}</>;
  }
}

/** `facts` is undefined while the run is on its way. */
export function Prose({
  tokens,
  facts,
}: {
  tokens: readonly Token[];
  facts: Facts | undefined;
}): JSX.Element {
  return (
    <>
      {tokens.map((token, place) => (
        <Piece key={place} token={token as MarkedToken} facts={facts} />
      ))}
    </>
  );
}
