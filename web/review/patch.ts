/** The markup with which each element was put in. Scripts may have added to it since. */
const asGiven = new WeakMap<Element, string>();

/**
 * Gives a parent new children, but keeps those at either end that would come out the same.
 * A keystroke changes little, and what stays needs no new styles or layout.
 */
export function patch(parent: Element, wanted: Element[]): void {
  for (const child of wanted) asGiven.set(child, child.outerHTML);
  const present = [...parent.children];
  const same = (a?: Element, b?: Element) => a && b && asGiven.get(a) === asGiven.get(b);
  const most = Math.min(present.length, wanted.length);
  let head = 0;
  while (head < most && same(present[head], wanted[head])) head++;
  let tail = 0;
  while (head + tail < most && same(present.at(-1 - tail), wanted.at(-1 - tail))) tail++;

  const next = present[present.length - tail] ?? null;
  for (const stale of present.slice(head, present.length - tail)) stale.remove();
  for (const fresh of wanted.slice(head, wanted.length - tail)) parent.insertBefore(fresh, next);
}
