import type { Verdict } from "../engine/types.ts";
import { element, find } from "../lib/dom.ts";
import { messages } from "../lib/words.ts";
import { signed } from "../review/arithmetic.ts";
import { bar } from "../review/bar.ts";
import { labelOf, type ReviewBox } from "../review/box.ts";
import { LiveQuery, type Progress } from "../review/live-query.ts";
import { keyed, patch } from "../review/patch.ts";

const t = messages("playground");

function outcome(progress: Progress<Verdict>): Element[] {
  if (progress.state !== "answered") return [element("small", {}, t(`model_${progress.state}`))];
  const verdict = progress.answer;
  return [labelOf(verdict), bar(verdict.score), signed(verdict.score)];
}

/**
 * Shows each model's verdict on the review, and lets the reader pick the one that explains itself.
 * Returns a function that picks one by name.
 */
export function compareModels(root: HTMLElement, box: ReviewBox): (name: string) => void {
  const retry = find<HTMLButtonElement>(".models-retry", root);
  const rows = [...root.querySelectorAll("input")].map((choice) => ({
    choice,
    fold: choice.closest("details"),
    query: new LiveQuery((text) => box.engine.call("classify", [choice.value, text]), draw),
  }));
  // The other models wait for the first verdict, so as not to slow its download.
  let started = false;

  function draw(): void {
    for (const { choice, query } of rows) {
      const parts = box.hasReview ? outcome(query.progress) : [];
      patch(find(".outcome", choice.parentElement ?? root), parts.map(keyed));
    }
    retry.hidden = !box.hasReview || !rows.some(({ query }) => ["failed", "slow"].includes(query.progress.state));
  }

  /** A model that has failed is not downloaded again at every key, unless it is the chosen one. */
  function follow(retrying: boolean): void {
    for (const { choice, fold, query } of rows) {
      const wanted = started && box.hasReview && (fold?.open ?? true);
      if (wanted && (retrying || choice.checked || query.progress.state !== "failed")) void query.follow(box.text);
      else if (query.progress.state === "answered") query.progress = { state: "waiting" };
    }
    draw();
  }

  box.addEventListener("changed", () => follow(false));
  box.addEventListener(
    "scored",
    () => {
      started = true;
      follow(false);
    },
    { once: true },
  );
  box.addEventListener("retried", () => {
    for (const { query } of rows) query.waitAgain();
    follow(true);
  });
  retry.addEventListener("click", () => box.retry());
  root.querySelector("details")?.addEventListener("toggle", () => follow(false));

  function choose(name: string): void {
    const row = rows.find(({ choice }) => choice.value === name) ?? rows[0];
    if (!row) return;
    row.choice.checked = true;
    if (row.fold) row.fold.open = true;
    box.model = row.choice.value;
    box.score();
  }
  for (const { choice } of rows) choice.addEventListener("change", () => choose(choice.value));
  return choose;
}
