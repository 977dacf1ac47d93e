// The reviews that a report holds, and how a selection picks among them.
import { fold } from "../lib/fold.ts";

/** Topics, targets and findings are numbered from 1, as the form's options are. A request's sign is 0. */
export type Opinion = [
  topic: number,
  target: number,
  sign: number,
  clarity: number,
  start: number,
  end: number,
  ...findings: number[],
];

export interface Quote {
  text: string;
  label: string;
  /** 2025-03-14, or 2025-03. */
  date?: string;
  stars?: number;
  group?: number;
  opinions: Opinion[];
}

/** What internal/reviews/report/page puts in the page. */
export interface Data {
  /** The topics up to this number are specific ones. */
  ranked: number;
  sampled: boolean;
  quotes: Quote[];
}

/** The values of the form. One that is empty or absent selects everything. */
export type Selection = Partial<
  Record<"words" | "finding" | "topic" | "side" | "target" | "label" | "group" | "stars" | "from" | "to", string>
>;

/** A selected review, and the opinions that it was selected for. */
export interface Hit {
  quote: Quote;
  opinions: Opinion[];
  clearest: number;
  /** The words and phrases that were searched for, folded. */
  phrases: string[];
}

function allows(wanted: string | undefined, value: string | number | undefined): boolean {
  return !wanted || wanted === String(value);
}

function isDuring({ from, to }: Selection, { date }: Quote): boolean {
  const day = `${date}-01`.slice(0, "yyyy-mm-dd".length);
  return date ? (!from || from <= day) && (!to || day <= to) : !from && !to;
}

const folded = new WeakMap<Quote, string>();

/** Any run of spaces and punctuation is one space, so that a phrase is found across a comma or a line break. */
export function searchable(text: string): string {
  return fold(text).replace(/[\s\p{P}]+/gu, " ");
}

/** Words in quotation marks are one phrase, even before the closing mark is typed. */
function phrasesOf(query: string): string[] {
  const parts = query.split(/["“”«»]/);
  const phrases = parts.flatMap((part, i) => (i % 2 ? [part] : part.split(/\s+/)));
  return phrases.map((phrase) => searchable(phrase).trim()).filter(Boolean);
}

function hasPhrases(phrases: string[], quote: Quote): boolean {
  if (phrases.length === 0) return true;
  const text = folded.get(quote) ?? searchable(quote.text);
  folded.set(quote, text);
  return phrases.every((phrase) => text.includes(phrase));
}

/** Returns the reviews that a selection picks. Where it asks for opinions, the clearest come first. */
export function select(data: Data, selection: Selection): Hit[] {
  const phrases = phrasesOf(selection.words ?? "");
  const byOpinion = Boolean(selection.finding || selection.topic || selection.side || selection.target);
  const isWanted = ([topic, target, sign, , , , ...findings]: Opinion) =>
    (selection.topic === "listed" ? 0 < topic && topic <= data.ranked : allows(selection.topic, topic)) &&
    (!selection.finding || findings.includes(Number(selection.finding))) &&
    allows(selection.target, target) &&
    allows(selection.side, ["negative", "request", "positive"][sign + 1]);

  const hits: Hit[] = [];
  for (const quote of data.quotes) {
    const inRow = (["label", "group", "stars"] as const).every((name) => allows(selection[name], quote[name]));
    if (!inRow || !isDuring(selection, quote) || !hasPhrases(phrases, quote)) continue;
    const opinions = byOpinion || phrases.length === 0 ? quote.opinions.filter(isWanted) : [];
    const clearest = opinions.reduce((most, [, , , clarity]) => Math.max(most, clarity), 0);
    if (!byOpinion || opinions.length > 0) hits.push({ quote, opinions, clearest, phrases });
  }
  return byOpinion ? hits.sort((a, b) => b.clearest - a.clearest) : hits;
}
