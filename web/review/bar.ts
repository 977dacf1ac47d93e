import { element } from "../lib/dom.ts";
import { tone } from "../lib/words.ts";

/** A bar that grows from the middle: to the right for a share up to 1, to the left for one down to -1. */
export function bar(share: number): HTMLElement {
  const made = element("span", { className: `swing ${tone(share)}` });
  made.style.setProperty("--share", String(Math.abs(share)));
  return made;
}
