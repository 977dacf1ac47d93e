// Decides which terms of a shard answer a query, and in what order.
import { distance } from "./distance.ts";
import type { Alias, Shard, Term, Via } from "./index.ts";
import type { Query } from "./query.ts";

export interface Hit {
  term: Term;
  via?: Via;
}

const maxHits = 8;

/** The ways to match, best first. Those before SpeltStart match a whole word. */
export enum Fit {
  Written,
  Spelt,
  SpeltForm,
  Folded,
  FoldedForm,
  List,
  English,
  /** A match that adds accents to an English word, whose translation is commoner: şad for sad. */
  Unlikely,
  SpeltStart,
  FoldedStart,
  AliasStart,
  InPhrase,
  Guess,
}

export type Candidate = Hit & { fit: number };

/** Keeps each term's first hit, and the first few of those. */
export function firstFew<H extends Hit>(hits: Iterable<H>): H[] {
  const kept = new Map<string, H>();
  for (const hit of hits) {
    const page = hit.term.url();
    if (!kept.has(page)) kept.set(page, hit);
    if (kept.size === maxHits) break;
  }
  return [...kept.values()];
}

function best(candidates: Candidate[]): Candidate[] {
  // A coarse word comes after all other whole words, unless it was typed to the letter.
  const rank = ({ term, fit }: Candidate) => (term.coarse && fit > Fit.SpeltForm ? Fit.Unlikely + 0.5 : fit);
  // Of the words that may have been typed, the commonest was meant, with a score or without: olmus is olmuş.
  const unscored = ({ term, fit }: Candidate) => Number(fit >= Fit.English && !term.score);
  return firstFew(
    candidates.sort(
      (a, b) =>
        rank(a) - rank(b) ||
        unscored(a) - unscored(b) ||
        b.term.frequency - a.term.frequency ||
        a.term.key.length - b.term.key.length,
    ),
  );
}

function fitOfTerm({ text, key }: Term, query: Query): Fit {
  if (text === query.written) return Fit.Written;
  if (key === query.key) return text === query.spelt ? Fit.Spelt : Fit.Folded;
  return !query.isBare && text.startsWith(query.spelt) ? Fit.SpeltStart : Fit.FoldedStart;
}

function fitOfAlias({ kind, text, key }: Alias, query: Query): Fit {
  if (key !== query.key) return Fit.AliasStart;
  if (kind === "forms") return text === query.spelt ? Fit.SpeltForm : Fit.FoldedForm;
  return kind === "list" ? Fit.List : Fit.English;
}

function markUnlikely(candidates: Candidate[]): void {
  const translations = candidates.filter(({ term, fit }) => fit === Fit.English && term.score && !term.coarse);
  const commonest = Math.max(...translations.map(({ term }) => term.frequency));
  for (const hit of candidates) {
    if ((hit.fit === Fit.Folded || hit.fit === Fit.FoldedForm) && hit.term.frequency < commonest)
      hit.fit = Fit.Unlikely;
  }
}

/** Finds the terms that are the query or begin like it. No coarse word is offered for a mere beginning. */
export function match(query: Query, { terms, aliases }: Shard): Candidate[] {
  const laterWord = ` ${query.key}`;
  const candidates: Candidate[] = [];
  for (const term of terms) {
    if (term.key.startsWith(query.key)) {
      if (query.fits(term.text)) candidates.push({ term, fit: fitOfTerm(term, query) });
    } else {
      const space = term.key.indexOf(laterWord);
      if (space >= 0 && query.fits(term.text, space + 1)) candidates.push({ term, fit: Fit.InPhrase });
    }
  }
  for (const via of aliases) {
    if (!via.key.startsWith(query.key) || !query.fits(via.text)) continue;
    candidates.push({ term: via.term, via, fit: fitOfAlias(via, query) });
  }
  markUnlikely(candidates);
  return best(candidates.filter(({ term, fit }) => !term.coarse || fit < Fit.SpeltStart));
}

/** Finds the terms that a typo or two would turn into the query. */
export function suggest({ key }: Query, { terms, aliases }: Shard): Hit[] {
  const allowed = Math.min(2, Math.floor(key.length / 3));
  const candidates: Candidate[] = [];
  for (const term of terms) {
    const edits = distance(key, term.key, allowed);
    if (edits <= allowed) candidates.push({ term, fit: Fit.Guess + edits });
  }
  for (const via of aliases) {
    const edits = distance(key, via.key, allowed);
    if (edits <= allowed) candidates.push({ term: via.term, via, fit: Fit.Guess + edits + 0.5 });
  }
  return best(candidates.filter(({ term }) => !term.coarse));
}

/** Guesses at an inflected word without the engine: these terms share the longest beginning with it. */
export function byBeginning({ spelt }: Query, { terms }: Shard): Hit[] {
  const shortestStem = 4;
  const words = terms.filter(({ text, coarse }) => !coarse && !text.includes(" "));
  for (let length = spelt.length - 1; length >= shortestStem; length--) {
    const found = words.filter(({ text }) => text.startsWith(spelt.slice(0, length)));
    if (found.length > 0) return best(found.map((term) => ({ term, fit: Fit.Guess })));
  }
  return [];
}
