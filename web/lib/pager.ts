import { find } from "./dom.ts";
import { formatCount, messages } from "./words.ts";

/** Shows one page of a long list. Pages count from 1, and one out of range becomes the nearest. */
export type ShowPage = (total: number, page: number) => void;

/**
 * Drives the template's `@pager`. `draw` gets the half-open range of rows to show,
 * and `turned` hears of the page that the reader asks for.
 */
export function pager(
  controls: HTMLElement,
  draw: (start: number, end: number) => void,
  turned: (page: number) => void,
): ShowPage {
  const t = messages("pager");
  const size = Number(controls.dataset.size);
  const previous = find<HTMLButtonElement>("[data-previous]", controls);
  const next = find<HTMLButtonElement>("[data-next]", controls);
  let current = 1;
  previous.addEventListener("click", () => turned(current - 1));
  next.addEventListener("click", () => turned(current + 1));

  return (total, page) => {
    current = Math.max(1, Math.min(page, Math.ceil(total / size)));
    const start = (current - 1) * size;
    const end = Math.min(start + size, total);
    draw(start, end);
    previous.disabled = start === 0;
    next.disabled = end === total;
    find("[role=status]", controls).textContent =
      total === 0 ? t("none") : t("range", formatCount(start + 1), formatCount(end), formatCount(total));
  };
}
