// The search box's list of results, after the WAI-ARIA combobox pattern.
import { element, find, lexiconLanguage } from "../lib/dom.ts";
import { formatScore, messages, tone } from "../lib/words.ts";
import { type Answer, answers } from "./finder.ts";
import { loadIndex } from "./index.ts";
import type { Hit } from "./rank.ts";

const t = messages("search");

const noAnswer: Answer = { hits: [], guessed: false, partial: false };

function option({ term, via }: Hit, position: number): HTMLAnchorElement {
  const lang = via?.kind === "english" ? "en" : lexiconLanguage;
  return element(
    "a",
    { href: term.url(), role: "option", id: `search-hit-${position}`, tabIndex: -1 },
    element("span", { lang: lexiconLanguage }, term.text),
    element("small", { lang }, via ? ` ${via.text} ` : " "),
    element("b", { className: tone(term.score) }, formatScore(term.score)),
  );
}

function summaryOf({ hits, guessed, partial }: Answer): string {
  if (hits.length === 0) return t(partial ? "looking" : "nothing");
  return guessed ? t("guessed") : t("found", String(hits.length));
}

export class Combobox {
  private readonly input: HTMLInputElement;
  private readonly status = element("p", { role: "status" });
  private readonly list = element("div", { role: "listbox", id: "search-hits" });
  private readonly panel = element("div", { className: "search-panel" }, this.status, this.list);
  private readonly index: string;
  /** On the 404 page the results are the page's content. */
  private readonly staysOpen: boolean;
  private options: HTMLAnchorElement[] = [];
  /** The option that the arrow keys have reached, or -1. */
  private active = -1;

  constructor(form: HTMLFormElement) {
    this.index = form.dataset.index ?? "";
    this.staysOpen = form.closest(".not-found") !== null;
    this.input = find("input", form);
    this.list.ariaLabel = this.input.ariaLabel;
    this.input.setAttribute("aria-controls", this.list.id);
    form.append(this.panel);

    for (const type of ["input", "focus"]) this.input.addEventListener(type, () => this.search());
    this.input.addEventListener("keydown", (event) => this.press(event));
    if (!this.staysOpen) this.input.addEventListener("blur", () => this.show(""));
    this.panel.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus for the click

    this.show("");
    loadIndex(this.index).catch(() => {}); // a search tries again, and reports
    void this.search();
  }

  /** Opens the chosen result, or else the best. */
  async go(): Promise<void> {
    if (this.active < 0) await this.search();
    this.options[Math.max(this.active, 0)]?.click();
  }

  private get query(): string {
    return this.input.value.trim().replace(/\s+/g, " ");
  }

  private async search(): Promise<void> {
    const { query } = this;
    if (query === "") return this.show("");
    const isStale = () => query !== this.query || !(this.staysOpen || this.input === document.activeElement);
    if (this.options.length === 0 && !isStale()) this.show(t("looking"), { ...noAnswer, partial: true });
    try {
      for await (const answer of answers(this.index, query)) {
        if (isStale()) return;
        this.show(summaryOf(answer), answer);
      }
    } catch {
      if (!isStale()) this.show(t("failed"));
    }
  }

  private show(summary: string, { hits, guessed, partial } = noAnswer): void {
    this.options = hits.map(option);
    this.list.replaceChildren(...this.options);
    this.list.hidden = hits.length === 0;
    this.list.ariaBusy = String(partial);
    this.input.ariaExpanded = String(hits.length > 0);
    this.status.textContent = summary;
    this.status.classList.toggle("visually-hidden", hits.length > 0 && !guessed);
    this.panel.classList.toggle("visually-hidden", summary === ""); // a hidden live region would not be heard
    this.activate(-1);
  }

  private press(event: KeyboardEvent): void {
    const count = this.options.length;
    if (event.key === "Escape" && this.status.textContent) this.show("");
    else if (event.key === "ArrowDown" && count === 0) void this.search();
    else if (event.key === "ArrowDown") this.activate((this.active + 1) % count);
    else if (event.key === "ArrowUp" && count > 0) this.activate((this.active > 0 ? this.active : count) - 1);
    else return;
    event.preventDefault();
  }

  private activate(position: number): void {
    this.active = position;
    this.options.forEach((option, i) => {
      option.ariaSelected = String(i === position);
    });
    const active = this.options[position];
    if (active) this.input.setAttribute("aria-activedescendant", active.id);
    else this.input.removeAttribute("aria-activedescendant");
    active?.scrollIntoView({ block: "nearest" });
  }
}
