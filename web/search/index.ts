// Reads the files that internal/site/search writes.
import { assetURL, fetchAsset, once } from "../engine/files.ts";
import type { EngineFiles } from "../engine/types.ts";
import { fold } from "../lib/fold.ts";

interface IndexFile {
  terms: string[];
  scores: number[];
  frequencies: number[];
  slugEnds: string[];
  shards: Record<string, string>;
  engine: EngineFiles;
}

/** Each word, with the numbers of the terms that it leads to. */
type ShardFile = Record<"english" | "forms", Record<string, number[]>>;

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

/** Another word for some terms: an English one, or an inflected form. */
export interface Alias {
  kind: keyof ShardFile;
  text: string;
  key: string;
  terms: Term[];
}

async function fetchJSON<T>(name: string): Promise<T> {
  return JSON.parse(new TextDecoder().decode(await fetchAsset(name)));
}

export class Index {
  readonly terms: Term[];
  readonly engine: EngineFiles;
  private readonly shards: Record<string, string>;
  private byText?: Map<string, Term>;

  constructor({ terms, scores, frequencies, slugEnds, shards, engine }: IndexFile) {
    const keys = fold(terms.join("\n")).split("\n"); // several times faster than one by one
    this.terms = terms.map(
      (text, i) => new Term(text, keys[i] ?? "", scores[i] ?? 0, frequencies[i] ?? 0, slugEnds[i] ?? ""),
    );
    this.shards = shards;
    this.engine = engine;
  }

  term(text: string): Term | undefined {
    this.byText ??= new Map(this.terms.map((term) => [term.text, term]));
    return this.byText.get(text);
  }

  /** Loads the aliases that begin as a key does. */
  async aliases(key: string): Promise<Alias[]> {
    const shard = this.shards[slugStart(key)[0] ?? "_"];
    return shard ? this.loadShard(shard) : [];
  }

  private readonly loadShard = once(async (name) => {
    const shard = await fetchJSON<ShardFile>(name);
    return (["forms", "english"] as const).flatMap((kind) =>
      Object.entries(shard[kind]).map(
        ([text, numbers]): Alias => ({
          kind,
          text,
          key: fold(text),
          terms: numbers.flatMap((n) => this.terms[n] ?? []),
        }),
      ),
    );
  });
}

export const loadIndex = once(async (name) => new Index(await fetchJSON(name)));
