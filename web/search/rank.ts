// Decides which terms answer a query, and in what order.
import { lexiconLanguage } from "../lib/dom.ts";
import { fold } from "../lib/fold.ts";
import { distance } from "./distance.ts";
import type { Alias, Shard, Term } from "./index.ts";

export interface Hit {
  term: Term;
  /** The other word that led to the term. */
  via?: Pick<Alias, "kind" | "text">;
}

const maxHits = 8;

/** The ways to match, best first. */
enum Fit {
  Spelt,
  Folded,
  Form,
  English,
  SpeltStart,
  FoldedStart,
  AliasStart,
  InPhrase,
}

type Candidate = Hit & { fit: number };

/** Keeps each term's first hit, and the first few of those. */
export function firstFew(hits: Iterable<Hit>): Hit[] {
  const kept = new Map<string, Hit>();
  for (const hit of hits) {
    if (!kept.has(hit.term.text)) kept.set(hit.term.text, hit);
    if (kept.size === maxHits) break;
  }
  return [...kept.values()];
}

function best(candidates: Candidate[]): Hit[] {
  return firstFew(
    candidates.sort(
      (a, b) => a.fit - b.fit || b.term.frequency - a.term.frequency || a.term.key.length - b.term.key.length,
    ),
  );
}

function fitOf(term: Term, key: string, spelt: string): Fit {
  if (term.key === key) return term.text === spelt ? Fit.Spelt : Fit.Folded;
  // A query without accents says nothing about them.
  return spelt !== key && term.text.startsWith(spelt) ? Fit.SpeltStart : Fit.FoldedStart;
}

/** Finds the terms that begin like the query. It is `known` if a word of the index does, not just a phrase. */
export function match(query: string, { terms, aliases }: Shard): { hits: Hit[]; known: boolean } {
  const key = fold(query);
  const spelt = query.normalize().toLocaleLowerCase(lexiconLanguage);
  const laterWord = ` ${key}`;
  const candidates: Candidate[] = [];
  let known = false;
  for (const term of terms) {
    if (term.key.startsWith(key)) {
      candidates.push({ term, fit: fitOf(term, key, spelt) });
      known ||= key.includes(" ") || !term.key.includes(" ");
    } else if (term.key.includes(laterWord)) {
      candidates.push({ term, fit: Fit.InPhrase });
    }
  }
  for (const via of aliases) {
    if (!via.key.startsWith(key)) continue;
    const whole = via.kind === "forms" ? Fit.Form : Fit.English;
    candidates.push({ term: via.term, via, fit: via.key === key ? whole : Fit.AliasStart });
    known = true;
  }
  return { hits: best(candidates), known };
}

/** Finds the terms that a slip or two of the fingers would turn into the query. */
export function suggest(query: string, { terms, aliases }: Shard): Hit[] {
  const key = fold(query);
  const slips = Math.min(2, Math.floor(key.length / 3));
  const candidates: Candidate[] = [];
  for (const term of terms) {
    const fit = distance(key, term.key, slips);
    if (fit <= slips) candidates.push({ term, fit });
  }
  for (const via of aliases) {
    const fit = distance(key, via.key, slips);
    if (fit <= slips) candidates.push({ term: via.term, via, fit: fit + 0.5 });
  }
  return best(candidates);
}
