// The charts of a batch: its labels, its scores, and the words behind them.
import { type Driver, labels, type Survey } from "../engine/types.ts";
import { element, find, lexiconLanguage } from "../lib/dom.ts";
import { formatCount, formatPercent, formatScore, messages, tone } from "../lib/words.ts";
import { signed } from "../review/arithmetic.ts";
import { labelOf } from "../review/box.ts";

const t = messages("playground");

/** An odd number, so that the scores around zero share a bin. */
const bins = 21;

export function showSummary(root: HTMLElement, survey: Survey): void {
  find(".shares", root).replaceChildren(...shares(survey));
  find(".histogram", root).replaceChildren(...histogram(survey.scores));
  const longest = Math.max(...[...survey.praise, ...survey.complaint].map(({ total }) => Math.abs(total)));
  find("#praise", root).replaceChildren(...drivers(survey.praise, longest));
  find("#complaint", root).replaceChildren(...drivers(survey.complaint, longest));
}

function filled(className: string, share: number, title = ""): HTMLElement {
  const made = element("span", { className: `fill ${className}`, title });
  made.style.setProperty("--share", String(share));
  return made;
}

function shares(survey: Survey): HTMLElement[] {
  return labels.map((label) => {
    const count = survey.labels.filter((given) => given === label).length;
    const share = element("strong", {}, formatPercent(count / survey.labels.length));
    return element("li", {}, share, " ", labelOf({ label }), " ", element("small", {}, formatCount(count)));
  });
}

function histogram(scores: number[]): HTMLElement[] {
  const counts = new Array<number>(bins).fill(0);
  const perSide = (bins - 1) / 2;
  for (const score of scores) {
    const bin = perSide + Math.sign(score) * Math.round(Math.abs(score) * perSide);
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  return counts.map((count, bin) => {
    const middle = bin / perSide - 1;
    return filled(tone(middle), count / Math.max(...counts), t("bin", formatScore(middle), formatCount(count)));
  });
}

function drivers(list: Driver[], longest: number): HTMLElement[] {
  if (list.length === 0) return [element("li", { className: "note" }, t("no_drivers"))];
  return list.map(({ words, count, total }) =>
    element(
      "li",
      {},
      element("span", { className: "words", lang: lexiconLanguage }, words),
      element("small", {}, `${formatCount(count)}×`),
      filled(tone(total), Math.abs(total) / longest),
      signed(total),
    ),
  );
}
