import { Engine } from "../engine/client.ts";
import { fold } from "../lib/fold.ts";
import { type Index, loadIndex, type Term } from "./index.ts";
import { firstFew, type Hit, match, suggest } from "./rank.ts";

export interface Answer {
  hits: Hit[];
  /** The hits are only spelt nearly like the query. */
  guessed: boolean;
  /** A better answer may follow. */
  partial: boolean;
}

let engine: Engine | undefined;

/** Answers from the index at once and, for a word that is not in it, again when the engine has read it. */
export async function* answers(indexName: string, query: string): AsyncGenerator<Answer> {
  const index = await loadIndex(indexName);
  const shard = await index.near(query);
  const { hits, known } = match(query, shard);
  const guessed = hits.length === 0;
  const first = { hits: guessed ? suggest(query, shard) : hits, guessed, partial: !known };
  yield first;
  if (known) return;

  const lemmas = await dictionaryForms(index, query);
  if (lemmas.length > 0) yield { hits: firstFew([...lemmas, ...hits]), guessed: false, partial: false };
  else if (first.hits.length > 0) yield { ...first, partial: false };
  else yield { hits: suggest(query, await index.all()), guessed, partial: false }; // the first letter may be the slip
}

/** Asks the engine for the dictionary form of each word, and finds the terms that are made of those. */
async function dictionaryForms(index: Index, query: string): Promise<Hit[]> {
  engine ??= new Engine(index.engine);
  const reader = engine;
  const words = query.split(" ");
  // If the engine cannot be had, the index's own answer stands.
  const readings = await Promise.all(words.map((word) => reader.call("lemmas", [word]).catch((): string[] => [])));
  const found: Term[] = [];
  if (words.length > 1) {
    const stems = words.map((word, i) => [word, ...(readings[i] ?? [])].map(fold));
    found.push(...(await index.near(query)).terms.filter((term) => isPhraseOf(term, stems)));
  } else {
    for (const lemma of readings.flat())
      found.push(...(await index.near(lemma)).terms.filter(({ text }) => text === lemma));
  }
  return found.map((term) => ({ term, via: { kind: "forms", text: query } }));
}

/** A phrase's words have endings of their own: hoşuma gitti is a form of hoşuna gitmek. */
function isPhraseOf(term: Term, stems: string[][]): boolean {
  const words = term.key.split(" ");
  return words.length === stems.length && words.every((word, i) => stems[i]?.some((stem) => word.startsWith(stem)));
}
