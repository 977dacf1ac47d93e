/** An element that is only made if it is needed. Two with the same key would come out the same. */
export interface KeyedElement {
  key: string;
  make(): Element;
}

/** Keys an element that is made already by its markup. */
export function keyed(made: Element): KeyedElement {
  return { key: made.outerHTML, make: () => made };
}

const keys = new WeakMap<Element, string>();

/**
 * Gives a parent new children, but keeps those at either end that would come out the same.
 * A keystroke changes little, and what stays needs no new styles or layout.
 */
export function patch(parent: Element, wanted: KeyedElement[]): void {
  const present = [...parent.children];
  const same = (child?: Element, other?: KeyedElement) => child && keys.get(child) === other?.key;
  const most = Math.min(present.length, wanted.length);
  let head = 0;
  while (head < most && same(present[head], wanted[head])) head++;
  let tail = 0;
  while (head + tail < most && same(present.at(-1 - tail), wanted.at(-1 - tail))) tail++;

  const next = present[present.length - tail] ?? null;
  for (const stale of present.slice(head, present.length - tail)) stale.remove();
  for (const { key, make } of wanted.slice(head, wanted.length - tail)) {
    keys.set(parent.insertBefore(make(), next), key);
  }
}
