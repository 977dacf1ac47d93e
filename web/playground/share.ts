import { element, find } from "../lib/dom.ts";
import { messages } from "../lib/words.ts";
import { fragment, type ReviewBox, setup } from "../review/box.ts";

const t = messages("playground");

/** Makes links to a review, and follows them. The review is in the fragment, which no server sees. */
export function share(box: ReviewBox, chooseModel: (name: string) => void): void {
  const button = find<HTMLButtonElement>("#share");
  const said = find("#shared");
  /** The review that the address bar holds. */
  let linked: string | undefined;

  function follow(): void {
    const link = new URLSearchParams(location.hash.slice(1));
    const text = link.get("text");
    if (text === null) return;
    chooseModel(link.get("model") ?? setup.models[0]);
    box.enter(text);
    linked = fragment(box.text, box.model);
  }
  addEventListener("hashchange", follow);
  follow();

  button.addEventListener("click", async () => {
    linked = fragment(box.text, box.model);
    history.replaceState(null, "", linked);
    try {
      await navigator.clipboard.writeText(location.href);
      said.replaceChildren(t("link_copied"));
    } catch {
      said.replaceChildren(element("a", { href: linked }, t("link_in_address")));
    }
  });

  box.addEventListener("scored", () => {
    button.disabled = !box.hasReview;
    if (linked === undefined || linked === fragment(box.text, box.model)) return;
    linked = undefined;
    history.replaceState(null, "", location.pathname + location.search);
    said.replaceChildren();
  });
}
