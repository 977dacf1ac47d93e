// Puts a match's arithmetic into plain words.
import type { Match, Rule } from "../engine/types.ts";
import { element, lexiconLanguage } from "../lib/dom.ts";
import { formatScore, messages, tone } from "../lib/words.ts";

const t = messages("review");

/** Keeps a number on the line of its words. */
const noBreakSpace = "\u00a0";

/** A score with its sign, in its colour. */
export function signed(score: number): HTMLElement {
  return element("b", { className: tone(score) }, formatScore(score));
}

/** Words in the lexicon's language. */
function quoted(words: string): HTMLElement {
  return element("i", { lang: lexiconLanguage }, words);
}

/** Fills a message's {0} with an element. */
function around(key: string, inner: Node): (Node | string)[] {
  const [before = "", after] = t(key, "\0").split("\0");
  return after === undefined ? [before] : [before, inner, after];
}

function messageOf(step: Rule, before: number, match: Match): string {
  const { rule, result } = step;
  const byItself = match.kind === "term" && step.start >= match.start && step.end <= match.end;
  if (byItself && (rule === "negation" || rule === "irrealis")) return `step_${rule}_suffix`;
  if (rule === "degree" || rule === "contrast")
    return `step_${rule}_${Math.abs(result) > Math.abs(before) ? "up" : "down"}`;
  return `step_${rule}`;
}

/** Such as: güzel scores +0.60 → çok strengthens it +0.90 → değil negates it −0.72. */
export function arithmetic(match: Match): HTMLElement {
  const lemma = quoted(match.lemma);
  if (match.kind === "term") lemma.dataset.term = match.lemma;
  const [first] = match.rules;
  const isRequest = match.rules.at(-1)?.rule === "clause" && match.contribution === 0;
  if (isRequest) return element("span", { className: "arithmetic" }, ...around("base_request", lemma));
  if (match.base === 0 && first?.rule === "clause") {
    return element(
      "span",
      { className: "arithmetic" },
      ...around("base_learnt", lemma),
      noBreakSpace,
      signed(first.result),
    );
  }
  const words = element("span", { className: "arithmetic" }, ...around(`base_${match.kind}`, lemma), noBreakSpace);
  words.append(signed(match.base));
  let before = match.base;
  for (const step of match.rules) {
    const cue = quoted(step.cue);
    words.append(" → ", ...around(messageOf(step, before, match), cue), noBreakSpace, signed(step.result));
    before = step.result;
  }
  return words;
}
