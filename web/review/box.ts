import { Engine } from "../engine/client.ts";
import type { EngineFiles, Explanation, Verdict } from "../engine/types.ts";
import { element, find } from "../lib/dom.ts";
import { formatCount, formatScore, messages } from "../lib/words.ts";
import { Editor } from "./editor.ts";
import { Ledger } from "./ledger.ts";
import { showEngineFailure, showProblem } from "./status.ts";

const t = messages("review");

/** What the template tells the scripts: view.Playground in Go. */
export const setup: {
  files: EngineFiles;
  /** The default comes first. */
  models: [string, ...string[]];
  limits: { characters: number; reviews: number; megabytes: number };
} = JSON.parse(find("#playground-setup").textContent ?? "");

const tones = { positive: "pos", negative: "neg", mixed: "neu", neutral: "neu" };

/** A verdict's label as a word, in its colour. */
export function labelOf({ label }: Pick<Verdict, "label">): HTMLElement {
  return element("span", { className: `label ${tones[label]}` }, t(label));
}

/** The part of a link that brings a review to the playground. */
export function fragment(text: string, model: string): string {
  return `#${new URLSearchParams(model === setup.models[0] ? { text } : { text, model })}`;
}

/** A review, and the verdict on it as the reader types. It fires "scored" whenever that is up to date. */
export class ReviewBox extends EventTarget {
  readonly engine = new Engine(setup.files);
  model = setup.models[0];
  private readonly editor: Editor;
  private readonly ledger: Ledger;
  private readonly status: HTMLElement;
  private readonly loaded = new Set<string>();
  private busy = false;

  constructor(private readonly root: HTMLElement) {
    super();
    this.editor = new Editor(find(".editor", root));
    this.ledger = new Ledger(find(".ledger", root), (matches) => this.editor.ring(matches));
    this.status = find(".verdict", root);
    this.editor.input.addEventListener("input", () => this.score());
    this.editor.input.addEventListener("focus", () => this.loaded.size === 0 && this.score(), { once: true });
    for (const example of root.querySelectorAll(".examples button")) {
      example.addEventListener("click", () => this.enter(example.textContent ?? ""));
    }
  }

  get text(): string {
    return this.editor.input.value;
  }

  /** Whether there is a text, and one that may be scored. */
  get hasReview(): boolean {
    return this.text.trim() !== "" && this.text.length <= setup.limits.characters;
  }

  enter(text: string): void {
    this.editor.input.value = text;
    void this.score();
  }

  /** Loads the engine if need be. Keys pressed meanwhile make one more round, not one each. */
  async score(): Promise<void> {
    if (!this.loaded.has(this.model)) {
      this.clear();
      this.status.replaceChildren(element("span", { className: "loading" }, t("loading")));
    }
    if (this.busy) return;
    this.busy = true;
    try {
      let text: string;
      let model: string;
      do {
        ({ text, model } = this);
        const wanted = this.hasReview;
        const explanation = await this.engine.call("explain", [model, wanted ? text : ""]);
        this.loaded.add(model);
        if (wanted) this.show(text, explanation);
        else this.showNoReview(text);
      } while (text !== this.text || model !== this.model);
      this.dispatchEvent(new Event("scored"));
    } catch (error) {
      this.loaded.clear();
      this.clear();
      showEngineFailure(this.status, error, () => this.score());
    } finally {
      this.busy = false;
    }
  }

  private show(text: string, explanation: Explanation): void {
    const { label, score, matches } = explanation;
    this.root.dataset.label = label;
    this.root.style.setProperty("--score", String(score));
    this.editor.show(text, matches);
    this.ledger.show(text, explanation);
    this.status.replaceChildren(
      labelOf(explanation),
      " ",
      element("data", { value: String(score) }, formatScore(score)),
      " ",
      element("small", {}, t(matches.length === 0 ? "why_nothing" : `why_${label}`)),
    );
  }

  private showNoReview(text: string): void {
    this.clear();
    if (text.trim() === "") this.status.replaceChildren(t("ready"));
    else showProblem(this.status, t("too_long", formatCount(setup.limits.characters)));
  }

  private clear(): void {
    delete this.root.dataset.label;
    // The highlights give the text area its height. Past the limit they stop, and it scrolls.
    this.editor.show(this.text.length > setup.limits.characters ? "" : this.text, []);
    find(".ledger", this.root).hidden = true;
  }
}
