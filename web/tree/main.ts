// Steps through a tree level by level.
import { find } from "../lib/dom.ts";

const back = find<HTMLButtonElement>("#back");
const forward = find<HTMLButtonElement>("#forward");
const deepest = find(".levels").childElementCount;
let shown = deepest;

function show(level: number): void {
  shown = level;
  for (const part of document.querySelectorAll<HTMLElement | SVGElement>(".tree [data-level]")) {
    part.classList.toggle("beyond", Number(part.dataset.level) > level);
  }
  back.disabled = level === 1;
  forward.disabled = level === deepest;
}

back.addEventListener("click", () => show(shown - 1));
forward.addEventListener("click", () => show(shown + 1));
show(deepest);
