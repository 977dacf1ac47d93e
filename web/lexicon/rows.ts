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

/** Sorts and filters the lexicon. A row is its index in the data. */
export class Rows {
  readonly #searchable: string[];
  readonly #scores: Data["figures"];
  readonly #sorted = new Map<string, number[]>();

  /** `names` has the name of every column. */
  constructor(
    readonly data: Data,
    readonly names: string[],
  ) {
    this.#searchable = fold(data.terms.map((term, row) => `${term}\t${data.english[row]}`).join("\n")).split("\n");
    this.#scores = data.figures.filter((column) => column !== this.#figures("confidence"));
  }

  select(filters: Filters, order: Order): number[] {
    const tests = this.#tests(filters);
    return this.#inOrder(order).filter((row) => tests.every((test) => test(row)));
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
  #inOrder({ column, descending }: Order): number[] {
    const key = `${column} ${descending}`;
    let rows = this.#sorted.get(key);
    if (!rows) {
      const all = this.data.terms.map((_, row) => row);
      const values = [all, this.data.english][column] ?? this.data.figures[column - textColumns] ?? all;
      const filled = (row: number) => values[row] !== null && values[row] !== "";
      const sign = descending ? -1 : 1;
      const compare = (a: number, b: number) => {
        const first = values[a] ?? 0;
        const second = values[b] ?? 0;
        return first === second ? 0 : first < second ? -sign : sign;
      };
      rows = all.filter(filled).sort(compare);
      rows = rows.concat(all.filter((row) => !filled(row)));
      this.#sorted.set(key, rows);
    }
    return rows;
  }
}
