import { Engine } from "../engine/client.ts";
import type { Verdict } from "../engine/types.ts";
import { element, find } from "../lib/dom.ts";
import { messages } from "../lib/words.ts";
import { signed } from "../review/arithmetic.ts";
import { bar } from "../review/bar.ts";
import { labelOf, type ReviewBox, setup } from "../review/box.ts";
import { patch, sketchOf } from "../review/patch.ts";

const t = messages("playground");

function outcome(verdict: Verdict): Element[] {
  return [labelOf(verdict), bar(verdict.score), signed(verdict.score)];
}

/**
 * Shows every model's verdict on the review, and lets the reader pick the one that explains itself.
 * Returns a function that picks one by name.
 */
export function compareModels(root: HTMLElement, box: ReviewBox): (name: string) => void {
  // Loading eight more models must not hold up the verdict as the reader types.
  const engine = new Engine(setup.files);
  const choices = [...root.querySelectorAll("input")];
  const failed = new Set<string>();
  let round = 0;

  async function describe(model: string): Promise<Element[]> {
    if (!box.hasReview) return [];
    try {
      if (!failed.has(model)) return outcome(await engine.call("classify", [model, box.text]));
    } catch {
      failed.add(model); // picking the model says why
    }
    return [element("small", {}, t("model_failed"))];
  }

  box.addEventListener("scored", async () => {
    const mine = ++round;
    failed.delete(box.model);
    for (const choice of choices) {
      const verdict = await describe(choice.value);
      if (mine !== round) return;
      patch(find(".outcome", choice.parentElement ?? root), verdict.map(sketchOf));
    }
  });

  for (const choice of choices) {
    choice.addEventListener("change", () => {
      box.model = choice.value;
      void box.score();
    });
  }

  return (name) => {
    const choice = choices.find(({ value }) => value === name) ?? choices[0];
    if (!choice) return;
    choice.checked = true;
    box.model = choice.value;
  };
}
