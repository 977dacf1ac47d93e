// Answers a query: from the index at once, and again when the engine has read it, if that is needed.
import { type Index, loadIndex, type Shard } from "./index.ts";
import { Query } from "./query.ts";
import { byBeginning, type Candidate, Fit, firstFew, type Hit, match, suggest } from "./rank.ts";
import { type Reading, read } from "./reader.ts";

export interface Answer {
  hits: Hit[];
  /**
   * What the first hit is: the word that was typed, or a likely end to it; one of its words, or a word
   * that only begins like it, where it has no entry itself; or a guess at a typo.
   */
  kind: "exact" | "likely" | "part" | "unlisted" | "guess";
  /** While the engine is pending, a better answer may follow. */
  engine?: "pending" | "failed";
}

/** Unless `thorough`, it spares the engine's download for a query that may be a word half typed. */
export async function* answers(indexName: string, text: string, thorough: boolean): AsyncGenerator<Answer> {
  const query = new Query(text);
  const index = await loadIndex(indexName);
  const shard = await index.near(text);
  const found = match(query, shard);
  const parts = await partsOf(index, query);
  const first = fromIndex(query, shard, found, parts);
  if (first.kind === "exact" || first.kind === "unlisted" || (!thorough && isBegun(query, found))) {
    yield first;
    return;
  }

  const meanwhile = first.hits.length > 0 ? first : { ...first, hits: byBeginning(query, shard) };
  yield { ...meanwhile, engine: "pending" };
  const reading = await read(index, query).catch(() => undefined);
  if (!reading) {
    yield { ...meanwhile, engine: "failed" };
    return;
  }
  const answer = fromReading(reading, found) ?? first;
  // With nothing near, the first letter may be the typo.
  yield answer.kind === "guess" && answer.hits.length === 0
    ? { hits: suggest(query, await index.all()), kind: "guess" }
    : answer;
}

function fromIndex(query: Query, shard: Shard, found: Candidate[], parts: Hit[]): Answer {
  const fit = found[0]?.fit;
  // A phrase's words are worth offering unless it has a score of its own.
  const whole = found.filter((hit) => hit.fit < Fit.SpeltStart);
  const hits = firstFew(whole[0]?.term.score ? found : [...whole, ...parts, ...found]);
  if (fit !== undefined && fit <= Fit.SpeltForm) return { hits, kind: "exact" };
  if (fit === Fit.List || fit === Fit.English) return { hits, kind: "exact" };
  const unlisted = shard.unlisted.filter(({ text, key }) => key === query.key && query.fits(text));
  if (unlisted.some(({ text }) => text === query.spelt)) return { hits, kind: "unlisted" };
  if (query.isBare && fit === Fit.Folded) return { hits, kind: "exact" };
  if (query.isBare && unlisted.length > 0 && whole.length === 0) return { hits, kind: "unlisted" };
  if (parts.length > 0 && hits[0] === parts[0]) return { hits, kind: "part" };
  if (!hits[0]) return { hits: suggest(query, shard), kind: "guess" };
  if (fit === Fit.InPhrase) return { hits, kind: "guess" };
  return { hits, kind: isAsTyped(query, hits[0]) ? "likely" : "guess" };
}

/** Someone who types one accent types them all, so for them acıyor is not açıyor. */
function isAsTyped(query: Query, { term, via }: Hit): boolean {
  return query.isBare || (via ?? term).text.includes(query.spelt);
}

/** Whether some word of the index begins with the query, as typed. The first word of a phrase does not count. */
function isBegun(query: Query, found: Candidate[]): boolean {
  return found.some((hit) => {
    const sameShape = query.words.length > 1 || !(hit.via ?? hit.term).text.includes(" ");
    return hit.fit !== Fit.InPhrase && sameShape && isAsTyped(query, hit);
  });
}

/** Finds the scored words of a query that has several. */
async function partsOf(index: Index, { words }: Query): Promise<Hit[]> {
  if (words.length < 2) return [];
  const found = await Promise.all(words.map(async (word) => match(new Query(word), await index.near(word))[0]));
  return found.filter((hit) => hit !== undefined).filter(({ term, fit }) => term.score && fit < Fit.English);
}

function fromReading({ whole, others, isWord }: Reading, found: Hit[]): Answer | undefined {
  if (whole) return { hits: firstFew([whole, ...others, ...found]), kind: "exact" };
  const hits = firstFew([...others, ...found]);
  if (isWord) return { hits, kind: "unlisted" };
  return others.length > 0 ? { hits, kind: "part" } : undefined;
}
