import { fold } from "../lib/fold.ts";
import type { Order } from "../lib/sortable.ts";
import { tone } from "../lib/words.ts";

type Figures = (number | null)[];

/** The whole table by columns, in alphabetical order, as internal/site/pages/listpage/table.go writes it. */
export interface Data {
  terms: string[];
  slugs: string[];
  english: string[];
  parts: string[];
  usages: string[];
  /** Each term's, with commas between. */
  emotions: string[];
  figures: Record<string, Figures>;
}

export const numberFilters = ["from", "to", "confidence", "frequency"] as const;
export const filterNames = [
  "text",
  "method",
  "sign",
  "emotion",
  "part",
  "usage",
  "disagree",
  ...numberFilters,
] as const;

/** The filter form's values. An empty string filters nothing, except that an empty usage hides coarse terms. */
export type Filters = Record<(typeof filterNames)[number], string>;

const coarseUsages = ["vulgar", "offensive"];

/** Reads a number with a decimal point or a decimal comma, and either kind of minus. */
export function parseNumber(text: string): number | undefined {
  const number = Number(text.replace(",", ".").replace("−", "-"));
  return text.trim() !== "" && Number.isFinite(number) ? number : undefined;
}

/** Sorts and filters the lexicon. A row is its index in the data. */
export class Rows {
  readonly #searchable: string[];
  #sorted: { order: Order; rows: number[] } | undefined;

  /** `names` has the name of every column. */
  constructor(
    readonly data: Data,
    readonly names: string[],
  ) {
    this.#searchable = data.terms.map((term, row) => fold(`${term}\t${data.english[row]}`));
  }

  /** `hidden` counts the coarse terms that pass the filters but were not asked for. */
  select(filters: Filters, order: Order): { shown: number[]; hidden: number } {
    if (this.#sorted?.order !== order) this.#sorted = { order, rows: this.#inOrder(order) };
    const passed = this.#tests(filters).reduce((rows, test) => rows.filter(test), this.#sorted.rows);
    const shown = filters.usage ? passed : passed.filter((row) => !coarseUsages.includes(this.data.usages[row] ?? ""));
    return { shown, hidden: passed.length - shown.length };
  }

  /** A column of text by its name, or nothing for one of figures. */
  texts(name: string): string[] | undefined {
    const { terms, english, parts, usages, emotions } = this.data;
    return { term: terms, english, part: parts, usage: usages, emotions }[name];
  }

  #tests(filters: Filters): ((row: number) => boolean)[] {
    const { text, method, sign, emotion, part, usage, disagree } = filters;
    const { confidence, frequency, ...models } = this.data.figures;
    const scores = models[method] ?? models.general;
    const columns = Object.values(models);
    const someScore = (row: number, side: number) => columns.some((column) => (column[row] ?? 0) * side > 0);
    const wanted = fold(text.trim());

    const tests: ((row: number) => boolean)[] = [];
    const testFigure = (column: Figures | undefined, passes: (figure: number) => boolean) =>
      tests.push((row) => {
        const figure = column?.[row] ?? null;
        return figure !== null && passes(figure);
      });
    const limit = (column: Figures | undefined, typed: string, side: 1 | -1) => {
      const bound = parseNumber(typed);
      if (bound !== undefined) testFigure(column, (figure) => side * figure >= side * bound);
    };
    if (wanted) tests.push((row) => this.#searchable[row]?.includes(wanted) ?? false);
    if (method) testFigure(scores, () => true);
    if (sign) testFigure(scores, (score) => tone(score) === sign);
    limit(scores, filters.from, 1);
    limit(scores, filters.to, -1);
    limit(confidence, filters.confidence, 1);
    limit(frequency, filters.frequency, 1);
    if (emotion) tests.push((row) => this.data.emotions[row]?.split(",").includes(emotion) ?? false);
    if (part) tests.push((row) => this.data.parts[row] === part);
    if (usage && usage !== "all") tests.push((row) => this.data.usages[row] === usage);
    if (disagree) tests.push((row) => someScore(row, 1) && someScore(row, -1));
    return tests;
  }

  /** Ties stay in alphabetical order, and rows with an empty cell come last. */
  #inOrder({ column, descending }: Order): number[] {
    const name = this.names[column] ?? "";
    const rows = [...this.data.terms.keys()];
    if (name === "term") return descending ? rows.reverse() : rows;
    const keys = this.data.figures[name] ?? this.texts(name)?.map((text) => text || null) ?? [];
    return rows.sort((a, b) => {
      const [first, second] = [keys[a] ?? null, keys[b] ?? null];
      if (first === null || second === null) return Number(first === null) - Number(second === null);
      return (Number(first > second) - Number(first < second)) * (descending ? -1 : 1);
    });
  }
}
