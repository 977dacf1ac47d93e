import { fold } from "../lib/fold.ts";
import type { Order } from "../lib/sortable.ts";
import { tone } from "../lib/words.ts";

/** The whole table by columns, in alphabetical order, as internal/site/lexicon.go writes it. */
export interface Data {
  terms: string[];
  slugs: string[];
  english: string[];
  figures: (number | null)[][];
}

/** The filter form's values. An empty string filters nothing. */
export type Filters = Record<"text" | "method" | "sign" | "from" | "to" | "confidence" | "disagree", string>;

/** The columns before the figures: the term and its English words. */
export const textColumns = 2;

/** No sort key, in ten-thousandths, is larger. Twice this times the number of rows is still an exact number. */
const largestKey = 2 ** 32;

/** Gives each text its place in sorted order, and empty ones none. */
function ranks(texts: string[]): (number | null)[] {
  const places = new Map([...new Set(texts)].sort().map((text, place) => [text, place]));
  return texts.map((text) => (text ? (places.get(text) ?? null) : null));
}

/** Sorts and filters the lexicon. A row is its index in the data. */
export class Rows {
  readonly #searchable: string[];
  readonly #scores: Data["figures"];
  readonly #sortKeys: Data["figures"];
  #sorted: { order: Order; rows: number[] } | undefined;

  /** `names` has the name of every column. */
  constructor(
    readonly data: Data,
    readonly names: string[],
  ) {
    this.#searchable = fold(data.terms.map((term, row) => `${term}\t${data.english[row]}`).join("\n")).split("\n");
    this.#scores = data.figures.filter((column) => column !== this.#figures("confidence"));
    this.#sortKeys = [data.terms.map((_, row) => row), ranks(data.english), ...data.figures];
  }

  select(filters: Filters, order: Order): number[] {
    const tests = this.#tests(filters);
    if (this.#sorted?.order !== order) this.#sorted = { order, rows: Array.from(this.#inOrder(order)) };
    return tests.reduce((rows, test) => rows.filter(test), this.#sorted.rows);
  }

  #figures(name: string): (number | null)[] | undefined {
    return this.data.figures[this.names.indexOf(name) - textColumns];
  }

  #tests({ text, method, sign, from, to, confidence, disagree }: Filters): ((row: number) => boolean)[] {
    // Without a method, the score is the one that heads the term's page.
    const chosen = this.#figures(method);
    const leading = chosen ? [chosen] : this.#scores.filter((column) => column !== this.#figures("tuned"));
    const score = (row: number) => leading.find((column) => column[row] !== null)?.[row] ?? 0;
    const someScore = (row: number, side: number) => this.#scores.some((column) => (column[row] ?? 0) * side > 0);
    const confidences = this.#figures("confidence");
    const wanted = fold(text.trim());

    const tests: ((row: number) => boolean)[] = [];
    if (wanted) tests.push((row) => this.#searchable[row]?.includes(wanted) ?? false);
    if (chosen) tests.push((row) => chosen[row] !== null);
    if (sign) tests.push((row) => tone(score(row)) === sign);
    if (from) tests.push((row) => score(row) >= Number(from));
    if (to) tests.push((row) => score(row) <= Number(to));
    if (confidence) tests.push((row) => (confidences?.[row] ?? 0) >= Number(confidence));
    if (disagree) tests.push((row) => someScore(row, 1) && someScore(row, -1));
    return tests;
  }

  /** Ties stay in alphabetical order, and rows with an empty cell come last. */
  #inOrder({ column, descending }: Order): Float64Array {
    // Packing a row with its key into one number lets the engine sort without calling back, several times faster.
    const keys = this.#sortKeys[column] ?? [];
    const count = keys.length;
    const packed = new Float64Array(count);
    for (let row = 0; row < count; row++) {
      const key = keys[row] ?? null;
      const place = key === null ? 2 * largestKey : largestKey + Math.round(key * 10000) * (descending ? -1 : 1);
      packed[row] = place * count + row;
    }
    return packed.sort().map((value) => value % count);
  }
}
