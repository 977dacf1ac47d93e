import type { Explanation, Match } from "../engine/types.ts";
import { element, find, lexiconLanguage } from "../lib/dom.ts";
import { formatCount, messages } from "../lib/words.ts";
import { arithmetic, faintAmong, signed, strength } from "./arithmetic.ts";
import { bar } from "./bar.ts";
import { patch, sketchOf } from "./patch.ts";

const t = messages("review");

function row(text: string, match: Match, longest: number): HTMLElement {
  const words = element("span", { className: "words", lang: lexiconLanguage }, text.slice(match.start, match.end));
  return element(
    "li",
    {},
    words,
    arithmetic(match, text),
    bar(match.contribution / longest),
    signed(match.contribution),
  );
}

/** The bar chart of contributions: the strongest matches in the order of the text, and the rest folded away. */
export class Ledger {
  private readonly rest: HTMLDetailsElement;
  private drawRest = () => {};

  constructor(
    private readonly root: HTMLElement,
    private readonly pointedAt: (matches: Match[]) => void,
  ) {
    this.rest = find("details", root);
    this.rest.addEventListener("toggle", () => this.drawRest());
  }

  show(text: string, { matches, total }: Explanation): void {
    const isFaint = faintAmong(matches);
    const strongestFirst = matches.filter((match) => !isFaint(match)).sort((a, b) => strength(b) - strength(a));
    const leading = new Set(strongestFirst.slice(0, Number(this.root.dataset.rows)));
    const others = matches.filter((match) => !leading.has(match));
    const othersTotal = Math.round(others.reduce((sum, match) => sum + match.contribution, 0) * 1e4) / 1e4;
    const longest = matches.reduce((most, match) => Math.max(most, Math.abs(match.contribution)), 1);
    const draw = (list: HTMLElement, shown: Match[]) => {
      patch(
        list,
        shown.map((match) => sketchOf(row(text, match, longest))),
      );
      list.onpointerover = () => this.pointedAt(shown.filter((_, i) => list.children[i]?.matches(":hover")));
      list.onpointerleave = () => this.pointedAt([]);
    };

    this.root.hidden = matches.length === 0;
    draw(
      find(":scope > ol", this.root),
      matches.filter((match) => leading.has(match)),
    );
    this.rest.hidden = others.length === 0;
    find("summary", this.rest).replaceChildren(
      element("span", {}, t(others.length === 1 ? "other" : "others", formatCount(others.length))),
      signed(othersTotal),
    );
    this.drawRest = () => draw(find("ol", this.rest), this.rest.open ? others : []);
    this.drawRest();
    find(".ledger-total b", this.root).replaceWith(signed(total));
  }
}
