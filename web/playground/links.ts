import { element } from "../lib/dom.ts";
import type { ReviewBox } from "../review/box.ts";
import { loadIndex } from "../search/index.ts";

/** Links the ledger's dictionary forms to their pages. The search index knows which have one. */
export function linkTerms(ledger: HTMLElement, box: ReviewBox): void {
  async function link(): Promise<void> {
    if (ledger.hidden) return;
    // Without the index the words stay plain, and the search box says why.
    const index = await loadIndex(ledger.dataset.index ?? "").catch(() => undefined);
    for (const lemma of ledger.querySelectorAll<HTMLElement>("[data-term]")) {
      const term = index?.term(lemma.dataset.term ?? "");
      if (term) lemma.replaceChildren(element("a", { href: term.url() }, term.text));
    }
  }
  box.addEventListener("scored", link);
  ledger.addEventListener("toggle", () => queueMicrotask(link), { capture: true });
}
