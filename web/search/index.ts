// Reads the files that internal/site/dictionary/search.go writes.
import { Engine } from "../engine/client.ts";
import { assetURL, fetchAsset, once } from "../engine/files.ts";
import type { EngineFiles } from "../engine/types.ts";
import { fold } from "../lib/fold.ts";

interface IndexFile {
  shards: Record<string, string>;
  engine: EngineFiles;
  model: string;
}

type AliasKind = "english" | "forms";

interface ListFile {
  title: string;
  path: string;
  kind: string;
  words: string[];
}

interface AliasColumns {
  words?: string[];
  terms?: number[];
  scores?: Record<number, number>;
  negated?: number[];
}

interface ShardFile extends Record<AliasKind, AliasColumns> {
  terms?: string[];
  scores?: (number | null)[];
  frequencies?: number[];
  slugEnds?: string[];
  coarse?: number[];
  unlisted?: string[];
  lists?: ListFile[];
}

/** The readable start of a slug. */
function slugStart(key: string): string {
  return (key.match(/[a-z0-9]+/g) ?? []).join("-");
}

export class Term {
  constructor(
    readonly text: string,
    readonly key: string,
    readonly score: number | null,
    readonly frequency: number,
    /** Vulgar or offensive. */
    readonly coarse: boolean,
    private readonly slugEnd: string,
  ) {}

  url(): string {
    const slug = this.slugEnd.includes("_") ? this.slugEnd : slugStart(this.key) + this.slugEnd;
    return assetURL(`../terms/${slug}.html`);
  }
}

/** A page of terms, such as a topic's. Search treats it as a term with no score. */
export class List extends Term {
  constructor(readonly file: ListFile) {
    super(file.title, fold(file.title), null, 0, false, "");
  }

  override url(): string {
    return assetURL(`../${this.file.path}`);
  }
}

/** Another word that leads to a term: an English one, an inflected form, or one of a list's words. */
export interface Via {
  kind: AliasKind | "list";
  text: string;
  /** A form's own score, where it is not the term's. */
  score?: number | undefined;
  negated?: boolean;
}

export interface Alias extends Via {
  key: string;
  term: Term;
}

export interface Shard {
  terms: Term[];
  aliases: Alias[];
  /** Words of the language that have no page. */
  unlisted: { text: string; key: string }[];
}

async function fetchJSON<T>(name: string): Promise<T> {
  return JSON.parse(new TextDecoder().decode(await fetchAsset(name)));
}

const loadShard = once(async (name): Promise<Shard> => {
  const file = await fetchJSON<ShardFile>(name);
  const { terms: texts = [], scores = [], frequencies = [], slugEnds = [], unlisted = [], lists = [] } = file;
  const coarse = new Set(file.coarse);
  const terms = texts.map(
    (text, i) => new Term(text, fold(text), scores[i] ?? null, frequencies[i] ?? 0, coarse.has(i), slugEnds[i] ?? ""),
  );
  const aliases: Alias[] = (["forms", "english"] as const).flatMap((kind) => {
    const { words = [], terms: positions = [], scores = {} } = file[kind];
    const negated = new Set(file[kind].negated);
    return words.flatMap((text, i) => {
      const term = terms[positions[i] ?? -1];
      return term ? { kind, text, key: fold(text), term, score: scores[i], negated: negated.has(i) } : [];
    });
  });
  for (const list of lists) {
    const term = new List(list);
    for (const text of list.words) aliases.push({ kind: "list", text, key: fold(text), term });
  }
  return { terms, aliases, unlisted: unlisted.map((text) => ({ text, key: fold(text) })) };
});

export class Index {
  /** It starts at its first call. */
  readonly engine: Engine;
  /** The model whose scores the terms have. */
  readonly model: string;
  private readonly shards: Record<string, string>;

  constructor({ shards, engine, model }: IndexFile) {
    this.shards = shards;
    this.engine = new Engine(engine);
    this.model = model;
  }

  /** Loads all that begins with a word's first letter. */
  near(word: string): Promise<Shard> {
    return this.load(slugStart(fold(word).slice(0, 1)) || "_");
  }

  /** Loads every term, without the aliases. */
  all(): Promise<Shard> {
    return this.load("all");
  }

  private async load(shard: string): Promise<Shard> {
    const name = this.shards[shard];
    return name ? loadShard(name) : { terms: [], aliases: [], unlisted: [] };
  }
}

export const loadIndex = once(async (name) => new Index(await fetchJSON(name)));
