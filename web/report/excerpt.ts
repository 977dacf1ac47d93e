import { element } from "../lib/dom.ts";
import { shorten, shortenStart } from "../lib/shorten.ts";
import { tone } from "../lib/words.ts";
import { type Hit, searchable } from "./quotes.ts";

/** So many bytes stay on either side of a marked clause. */
const context = 120;

/** Shortens the text between two clauses, or before the first, or after the last. */
function abridge(text: string, afterClause: boolean, beforeClause: boolean): string {
  if (text.length <= 2.25 * context) return text;
  if (!beforeClause) return shorten(text, afterClause ? context : 2 * context);
  return (afterClause ? shorten(text, context).slice(0, -"…".length) : "") + shortenStart(text, context);
}

interface Span {
  start: number;
  end: number;
  /** That of a clause. A phrase that was searched for has none. */
  sign?: number;
}

/** Finds phrases in a text, whose length changes when it is made searchable. */
function spansOf(phrases: string[], text: string): Span[] {
  if (phrases.length === 0) return [];
  let plain = "";
  const origins: number[] = [];
  for (const { 0: piece, index } of text.matchAll(/[\s\p{P}]+|./gsu)) {
    plain += searchable(piece);
    while (origins.length < plain.length) origins.push(index);
  }
  const spans: Span[] = [];
  for (const phrase of phrases) {
    for (let at = plain.indexOf(phrase); at >= 0; at = plain.indexOf(phrase, at + phrase.length)) {
      spans.push({ start: origins[at] ?? 0, end: origins[at + phrase.length] ?? text.length });
    }
  }
  return spans.sort((a, b) => a.start - b.start);
}

/** Returns a review's text with its selected clauses and words marked: whole, or else only what is near them. */
export function marked({ quote: { text }, opinions, phrases }: Hit, whole: boolean): (Node | string)[] {
  const found = spansOf(phrases, text);
  const withWords = (from: number, to: number) => {
    const parts: (Node | string)[] = [];
    let done = from;
    for (const span of found) {
      const [start, end] = [Math.max(span.start, done), Math.min(span.end, to)];
      if (start >= end) continue;
      parts.push(text.slice(done, start), element("mark", { className: "word" }, text.slice(start, end)));
      done = end;
    }
    return [...parts, text.slice(done, to)];
  };

  const parts: (Node | string)[] = [];
  let done = 0;
  const addUpTo = (end: number, beforeClause: boolean) => {
    const between = text.slice(done, end);
    parts.push(whole ? between : abridge(between, done > 0, beforeClause));
  };
  const clauses: Span[] = opinions.map(([, , sign, , start, end]) => ({ start, end, sign }));
  for (const { start, end, sign } of [...clauses, ...found].sort((a, b) => a.start - b.start)) {
    if (end <= done) continue; // a word in a clause, or a clause about several things
    addUpTo(start, true);
    const words = withWords(Math.max(start, done), end);
    parts.push(...(sign === undefined ? words : [element("mark", { className: tone(sign) }, ...words)]));
    done = end;
  }
  addUpTo(text.length, false);
  return parts;
}
