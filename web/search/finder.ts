import { Engine } from "../engine/client.ts";
import { fold } from "../lib/fold.ts";
import { type Index, loadIndex } from "./index.ts";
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
  const aliases = await index.aliases(fold(query));
  const { hits, known } = match(query, index.terms, aliases);
  if (known) {
    yield { hits, guessed: false, partial: false };
    return;
  }
  const guessed = hits.length === 0;
  const meanwhile = guessed ? suggest(query, index.terms, aliases) : hits;
  yield { hits: meanwhile, guessed, partial: true };
  const lemmas = await dictionaryForms(index, query);
  yield lemmas.length > 0
    ? { hits: firstFew([...lemmas, ...hits]), guessed: false, partial: false }
    : { hits: meanwhile, guessed, partial: false };
}

/** Looks the query up with its last word in dictionary form, which is where a phrase inflects too. */
async function dictionaryForms(index: Index, query: string): Promise<Hit[]> {
  engine ??= new Engine(index.engine);
  const lastWord = query.lastIndexOf(" ") + 1;
  // If the engine cannot be had, the index's own answer stands.
  const lemmas = await engine.call("lemmas", [query.slice(lastWord)]).catch((): string[] => []);
  const head = fold(query.slice(0, lastWord));
  return lemmas
    .flatMap((lemma) => {
      const key = head + fold(lemma);
      return index.terms.filter((term) => term.key === key && term.text.endsWith(lemma));
    })
    .map((term) => ({ term, via: { kind: "forms", text: query } }));
}
