// Reads the files that internal/site/search writes.
import { assetURL, fetchAsset, once } from "../engine/files.ts";
import type { EngineFiles } from "../engine/types.ts";
import { fold } from "../lib/fold.ts";

interface IndexFile {
  shards: Record<string, string>;
  engine: EngineFiles;
}

type AliasKind = "english" | "forms";

interface ShardFile extends Record<AliasKind, { words?: string[]; terms?: number[] }> {
  terms: string[];
  scores: number[];
  frequencies: number[];
  slugEnds: string[];
}

/** The readable start of a slug. */
function slugStart(key: string): string {
  return (key.match(/[a-z0-9]+/g) ?? []).join("-");
}

export class Term {
  constructor(
    readonly text: string,
    readonly key: string,
    readonly score: number,
    readonly frequency: number,
    private readonly slugEnd: string,
  ) {}

  url(): string {
    const slug = this.slugEnd.includes("_") ? this.slugEnd : slugStart(this.key) + this.slugEnd;
    return assetURL(`../terms/${slug}.html`);
  }
}

/** Another word for a term: an English one, or an inflected form. */
export interface Alias {
  kind: AliasKind;
  text: string;
  key: string;
  term: Term;
}

export interface Shard {
  terms: Term[];
  aliases: Alias[];
}

async function fetchJSON<T>(name: string): Promise<T> {
  return JSON.parse(new TextDecoder().decode(await fetchAsset(name)));
}

/** Folds many words at once, which is several times faster than one by one. */
function foldAll(words: string[]): string[] {
  return fold(words.join("\n")).split("\n");
}

const loadShard = once(async (name): Promise<Shard> => {
  const file = await fetchJSON<ShardFile>(name);
  const terms = foldAll(file.terms).map(
    (key, i) =>
      new Term(file.terms[i] ?? "", key, file.scores[i] ?? 0, file.frequencies[i] ?? 0, file.slugEnds[i] ?? ""),
  );
  const aliases = (["forms", "english"] as const).flatMap((kind) => {
    const { words = [], terms: positions = [] } = file[kind];
    return foldAll(words).flatMap((key, i) => {
      const term = terms[positions[i] ?? -1];
      return term ? { kind, text: words[i] ?? "", key, term } : [];
    });
  });
  return { terms, aliases };
});

export class Index {
  readonly engine: EngineFiles;
  private readonly shards: Record<string, string>;

  constructor({ shards, engine }: IndexFile) {
    this.shards = shards;
    this.engine = engine;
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
    return name ? loadShard(name) : { terms: [], aliases: [] };
  }
}

export const loadIndex = once(async (name) => new Index(await fetchJSON(name)));
