// What crosses between the page, the worker and the Go programs in internal/browser/wasm.
import type { Breakdown, Explanation, Label, Verdict } from "../duygu/api.d.ts";

export type { Explanation, Label, Match, Opinion, Rule, Span, Verdict } from "../duygu/api.d.ts";

/** The names of the engine's files. They all sit beside the script that reads this. */
export interface EngineFiles {
  worker: string;
  exec: string;
  engine: string;
  tables: string;
  grammar: string;
  /** The words, style and script of reports. */
  report: string;
  /** By the name of the model. */
  models: Record<string, string>;
  /** The catalogue of findings of each model. */
  catalogues: Record<string, string>;
}

export const labels = ["negative", "mixed", "neutral", "positive"] as const;

/** How to read a file, as table.Options has it. "", 0 and [] leave each to be found. */
export interface ReadOptions {
  encoding: string;
  sheet: string;
  header: number;
  columns: string[];
  likes: string[];
  dislikes: string[];
}

export const noHeader = -1;

/** A file that the reader gave the page. */
export interface Source {
  name: string;
  bytes: Uint8Array;
  pasted?: boolean;
  options: ReadOptions;
}

/** Where in a table its texts are, and what else could be chosen. */
export interface Layout {
  sheets: string[];
  sheet: string;
  /** The first rows, and the line of the one that is the header, or 0. */
  top: { line: number; text: string }[];
  header: number;
  columns: string[];
  textColumns: number[];
  /** The side of each of the text columns. */
  sides: ("" | "liked" | "disliked")[];
  staffColumns: number[];
}

/** A file's rows that have a text, the sheets that they are from, and counts of what is amiss. */
export interface Table {
  rows: { line: number; text: string }[];
  blank: number;
  garbled: number;
  /** Further rows of the header, and rows of totals. */
  passedOver: number;
  sheets: string[];
}

/** What came of reading a source: a table, a question or a refusal. Plain text has no layout. */
export interface Reading {
  layout?: Layout;
  table?: Table;
  question?: "encoding" | "sheet" | "header" | "column";
  refusal?: { kind: string; detail: string };
}

/** The sources with their results, as a file. `guarded` counts the cells that gained an apostrophe. */
export interface Scored {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  guarded: number;
}

/** Some sources to score. A worker keeps the rows of its last job, which it knows by the id. */
export interface Job {
  id: number;
  sources: Source[];
  model: string;
}

export const purposes = ["by", "date", "stars"] as const;
export type Purpose = (typeof purposes)[number];

/** The columns that a report could use in the files that share a header. The best is taken unasked if it is one. */
export interface Offers extends Record<Purpose, { columns: string[]; best: string[] }> {
  files: number[];
  names: string[];
}

/** The results for the rows that have a text. */
export interface Verdicts {
  labels: Label[];
  scores: number[];
  offers: Offers[];
}

/** As collect.Options has them, with a column for each file: "" leaves a column to be found, and "none" leaves it out. */
export type ReportOptions = Record<Purpose, string[]> & Record<"order" | "scale", string>;

/** An article is the part of the page that the playground shows. */
export type ReportFormat = "article" | "html" | "xlsx" | "json";

export interface Finding {
  id: string;
  name: string;
  kind: "complaint" | "request" | "praise";
  origin: "catalogue" | "discovered" | "own";
  reviews: number;
}

/** A line of the reader's own list of findings. Merges are the ids of those that it replaces. */
export interface OwnFinding {
  name: string;
  examples: string[];
  merges: string[];
  hidden: boolean;
}

/** A report and the scale of its ratings, or else why there is none. */
export interface Report {
  bytes: Uint8Array<ArrayBuffer>;
  scale?: string;
  /** A column that is named for dates, and holds none with a year. */
  unreadDate?: string;
  findings?: Finding[];
  problem?: { kind: string; detail: string; file: string };
}

/** All that the review box shows. */
export type Review = Explanation & Breakdown;

/** What a page can ask of the worker. */
export interface Calls {
  lemmas(word: string): string[];
  classify(model: string, text: string): Verdict;
  explain(model: string, text: string): Explanation;
  review(model: string, text: string): Review;
  score(job: Job): Verdicts;
  report(job: Job, options: ReportOptions, format: ReportFormat, own: OwnFinding[]): Report;
  readFindings(name: string, bytes: Uint8Array): { list?: OwnFinding[]; problem?: string };
  writeFindings(list: OwnFinding[]): { bytes: Uint8Array<ArrayBuffer> };
  read(source: Source, limits: { reviews: number; characters: number }): Reading;
  preview(source: Source, encoding: string): string | null;
  writeScored(sources: Source[], labels: Label[], scores: number[]): Scored;
}

export interface Request {
  id: number;
  files: EngineFiles;
  call: keyof Calls;
  args: unknown[];
}

export type Reply = { id: number } & ({ result: unknown } | { done: number } | { failure: string; detail: string });

/** Something that the reader must be told. Its kind picks a message, and its detail fills that in. */
export class Failure extends Error {
  constructor(
    readonly kind: string,
    readonly detail = "",
    options?: ErrorOptions,
  ) {
    super(`${kind}: ${detail}`, options);
  }

  /** Makes a failure of anything that was thrown. */
  static of(error: unknown): Failure {
    return error instanceof Failure ? error : new Failure("crashed", String(error));
  }
}
