// The search box's list of results, after the WAI-ARIA combobox pattern.
import { element, find } from "../lib/dom.ts";
import { messages } from "../lib/words.ts";
import { renewAddresses } from "./addresses.ts";
import { type Answer, answers } from "./finder.ts";
import { loadIndex } from "./index.ts";
import { option } from "./option.ts";

const t = messages("search");

/** How long Enter waits for the engine, in milliseconds, before it makes do with the index. */
const enterTimeout = 1000;

const noAnswer: Answer = { hits: [], kind: "guess" };

/** Whether the first result may be opened with no more said. */
function isFound({ kind }: Answer): boolean {
  return kind === "exact" || kind === "likely";
}

function summaryOf(answer: Answer, query: string): string {
  const { hits, kind, engine } = answer;
  if (isFound(answer)) return t("found", String(hits.length));
  if (engine === "failed") return t("unread");
  if (kind === "guess" && hits.length > 0) return t("guessed");
  if (engine === "pending") return t("looking");
  return kind === "guess" ? t("nothing") : t("unlisted", query);
}

export class Combobox {
  private readonly input: HTMLInputElement;
  private readonly status = element("p", { role: "status" });
  private readonly list = element("div", { role: "listbox", id: "search-hits" });
  private readonly panel = element("div", { className: "search-panel" }, this.status, this.list);
  /** On the 404 page the results are the page's content. */
  private readonly staysOpen: boolean;
  private options: HTMLAnchorElement[] = [];
  /** The option that Enter opens. */
  private active: HTMLAnchorElement | undefined;
  /** Whether the arrow keys chose it. A later answer to the same query leaves such a choice alone. */
  private chosen = false;
  /** Counts searches, so that only the latest shows its answers. */
  private generation = 0;

  constructor(private readonly form: HTMLFormElement) {
    this.staysOpen = form.closest(".not-found") !== null;
    this.input = find("input", form);
    this.list.ariaLabel = this.input.ariaLabel;
    this.input.setAttribute("aria-controls", this.list.id);
    form.append(this.panel);

    for (const type of ["input", "focus"]) this.input.addEventListener(type, () => this.search());
    this.input.addEventListener("keydown", (event) => this.press(event));
    if (!this.staysOpen) this.input.addEventListener("blur", () => this.close());
    this.panel.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus for the click
    this.list.addEventListener("click", () => this.staysOpen || this.close());

    this.close();
    loadIndex(this.index).catch(() => {}); // a search tries again, and reports
    if (this.staysOpen || this.input === document.activeElement) void this.search();
  }

  /** Opens the chosen result, or else the word that was typed. */
  go(): void {
    if (this.active) this.active.click();
    else void this.search(true);
  }

  private get index(): string {
    return this.form.dataset.index ?? "";
  }

  private async search(entered = false): Promise<void> {
    const query = this.input.value.trim().replace(/\s+/g, " ");
    if (query === "") return this.close();
    const generation = ++this.generation;
    const { index } = this;
    this.activate(undefined);
    if (this.options.length === 0) this.show(t("looking"), { ...noAnswer, engine: "pending" });
    this.list.ariaBusy = "true";

    let latest: Answer | undefined;
    const enter = (answer: Answer) =>
      entered && generation === this.generation && answer === latest && this.enter(answer);
    try {
      for await (const answer of answers(index, query, entered)) {
        if (generation !== this.generation) return;
        latest = answer;
        if (answer.engine === "failed" && (await this.wasRedeployed(index))) return this.repeat(generation, entered);
        if (generation !== this.generation) return;
        this.show(summaryOf(answer, query), answer);
        if (answer.engine === "pending") setTimeout(enter, enterTimeout, answer);
        else enter(answer);
      }
    } catch {
      if (await this.wasRedeployed(index)) return this.repeat(generation, entered);
      if (generation === this.generation) this.show(t("failed"), noAnswer);
    }
  }

  private async wasRedeployed(index: string): Promise<boolean> {
    await renewAddresses(this.form);
    return index !== this.index;
  }

  private async repeat(generation: number, entered: boolean): Promise<void> {
    if (generation === this.generation) await this.search(entered);
  }

  /** Opens the word that was typed. Any other word is only selected, so that a second Enter opens it. */
  private enter(answer: Answer): void {
    if (this.chosen) return;
    if (isFound(answer)) this.options[0]?.click();
    else if (answer.kind !== "unlisted") this.activate(this.options[0]);
  }

  private close(): void {
    this.generation++;
    this.activate(undefined);
    this.show("", noAnswer);
  }

  private show(summary: string, answer: Answer): void {
    const choice = this.chosen ? this.active : undefined;
    const isChoice = ({ pathname }: HTMLAnchorElement) => pathname === choice?.pathname;
    // An option that stays keeps its element, so that a click under way still lands.
    const shown = this.options;
    const look = ({ href, innerHTML }: HTMLAnchorElement) => href + innerHTML;
    this.options = answer.hits.map(option).map((made) => shown.find((old) => look(old) === look(made)) ?? made);
    if (choice && !this.options.some(isChoice)) this.options.push(choice);
    this.options.forEach((option, i) => {
      option.id = `search-hit-${i}`;
      if (this.list.children[i] !== option) this.list.insertBefore(option, this.list.children[i] ?? null);
    });
    for (const old of shown) if (!this.options.includes(old)) old.remove();

    this.list.hidden = this.options.length === 0;
    this.list.ariaBusy = String(answer.engine === "pending");
    this.input.ariaExpanded = String(this.options.length > 0);
    this.status.textContent = summary;
    this.status.classList.toggle("visually-hidden", isFound(answer));
    this.panel.classList.toggle("visually-hidden", summary === ""); // a hidden live region would not be heard
    this.activate(this.options.find(isChoice), choice !== undefined);
  }

  private press(event: KeyboardEvent): void {
    const count = this.options.length;
    const at = this.active ? this.options.indexOf(this.active) : -1;
    if (event.key === "Escape" && this.status.textContent) this.close();
    else if (event.key === "ArrowDown" && count === 0) void this.search();
    else if (event.key === "ArrowDown") this.activate(this.options[(at + 1) % count], true);
    else if (event.key === "ArrowUp" && count > 0) this.activate(this.options[(at > 0 ? at : count) - 1], true);
    else return;
    event.preventDefault();
  }

  private activate(active: HTMLAnchorElement | undefined, chosen = false): void {
    this.active = active;
    this.chosen = chosen;
    for (const option of this.options) option.ariaSelected = String(option === active);
    if (active) this.input.setAttribute("aria-activedescendant", active.id);
    else this.input.removeAttribute("aria-activedescendant");
    active?.scrollIntoView({ block: "nearest" });
  }
}
