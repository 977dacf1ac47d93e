import { Engine } from "../engine/client.ts";
import type { EngineFiles, Review, Verdict } from "../engine/types.ts";
import { element, find } from "../lib/dom.ts";
import { formatCount, formatScore, messages } from "../lib/words.ts";
import { Draft } from "./draft.ts";
import { Editor } from "./editor.ts";
import { Ledger } from "./ledger.ts";
import { LiveQuery, type Progress } from "./live-query.ts";
import { retryButton, showEngineFailure, showProblem } from "./status.ts";

const t = messages("review");

/** What the template tells the scripts: view.Playground in Go. */
export const setup: {
  files: EngineFiles;
  /** The default comes first. */
  models: [string, ...string[]];
  /** Their names, by id. */
  topics: Record<string, string>;
  limits: { characters: number; reviews: number; megabytes: number };
} = JSON.parse(find("#playground-setup").textContent ?? "");

const tones = { positive: "pos", negative: "neg", mixed: "neu", neutral: "neu" };

/** A verdict's label as a word, in its colour. */
export function labelOf({ label }: Pick<Verdict, "label">): HTMLElement {
  return element("span", { className: `label ${tones[label]}` }, t(label));
}

function whyOf({ foreign, label, matches, requests }: Review): string {
  if (foreign) return "why_foreign";
  const sides = new Set(matches.map(({ contribution }) => Math.sign(contribution)).filter(Boolean));
  if (sides.size === 0) return requests.length > 0 ? "why_request" : "why_nothing";
  return sides.size === 1 && (label === "positive" || label === "negative") ? `why_only_${label}` : `why_${label}`;
}

/** The part of a link that brings a review to the playground. */
export function fragment(text: string, model: string): string {
  return `#${new URLSearchParams(model === setup.models[0] ? { text } : { text, model })}`;
}

/**
 * A review, and the verdict on it as the reader types. It fires "changed" when the text or the model
 * does, "scored" when it shows the outcome, and "retried" when the reader asks for another try.
 */
export class ReviewBox extends EventTarget {
  readonly engine = new Engine(setup.files);
  readonly draft: Draft;
  model = setup.models[0];
  private readonly editor: Editor;
  private readonly ledger: Ledger;
  private readonly status: HTMLElement;
  /** One for each model, so that a model that hangs holds up no other. */
  private readonly queries = new Map<string, LiveQuery<Review>>();

  constructor(private readonly root: HTMLElement) {
    super();
    this.editor = new Editor(find(".editor", root));
    this.draft = new Draft(this.editor.input, find(".set-aside", root));
    this.ledger = new Ledger(find(".ledger", root), setup.topics, (spans) => this.editor.ring(spans));
    this.status = find(".verdict", root);
    this.editor.input.addEventListener("input", () => this.score());
    this.editor.input.addEventListener("focus", () => this.queries.size === 0 && this.score(), { once: true });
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

  /** Shows another text. Undo, or a button, brings the reader's own back. */
  enter(text: string): void {
    this.draft.offer(text);
  }

  /** Loads the engine and the model if need be. */
  score(): void {
    const query = this.query(this.model);
    void query.follow(this.hasReview ? this.text : "");
    if (query.progress.state !== "answered") this.report(query.progress);
    this.dispatchEvent(new Event("changed"));
  }

  retry(): void {
    this.engine.restart();
    for (const query of this.queries.values()) query.waitAgain();
    this.score();
    this.dispatchEvent(new Event("retried"));
  }

  private query(model: string): LiveQuery<Review> {
    const query =
      this.queries.get(model) ??
      new LiveQuery(
        (text) => this.engine.call("review", [model, text]),
        (progress) => model === this.model && this.report(progress),
      );
    this.queries.set(model, query);
    return query;
  }

  private report(progress: Progress<Review>): void {
    const retry = () => this.retry();
    if (progress.state !== "answered" || progress.text === "") this.clear();
    switch (progress.state) {
      case "waiting":
        this.status.replaceChildren(element("span", { className: "loading" }, t("loading")));
        return;
      case "slow":
        showProblem(this.status, t("slow"), retryButton(retry));
        break;
      case "failed":
        showEngineFailure(this.status, progress.error, retry);
        break;
      case "answered":
        if (progress.text !== "") this.show(progress.text, progress.answer);
        else if (this.text.length <= setup.limits.characters) this.status.replaceChildren(t("ready"));
        else showProblem(this.status, t("too_long", formatCount(setup.limits.characters)));
    }
    this.dispatchEvent(new Event("scored"));
  }

  private show(text: string, review: Review): void {
    const { label, score } = review;
    this.root.dataset.label = label;
    this.root.style.setProperty("--score", String(score));
    this.editor.show(text, review);
    this.ledger.show(review);
    this.status.replaceChildren(
      labelOf(review),
      " ",
      element("data", { value: String(score) }, formatScore(score)),
      " ",
      element("small", {}, t(whyOf(review))),
    );
  }

  private clear(): void {
    delete this.root.dataset.label;
    // The highlights give the text area its height. Past the limit they stop, and it scrolls.
    this.editor.show(this.text.length > setup.limits.characters ? "" : this.text);
    find(".ledger", this.root).hidden = true;
  }
}
