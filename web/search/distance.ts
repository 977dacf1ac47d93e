/**
 * Counts the letters to add, drop, change or swap with a neighbour to get from a to b.
 * It gives up past `limit`, which must be small, and then returns more than that.
 */
export function distance(a: string, b: string, limit: number, i = 0, j = 0): number {
  if (Math.abs(a.length - i - (b.length - j)) > limit) return limit + 1;
  while (i < a.length && a[i] === b[j]) {
    i++;
    j++;
  }
  if (i === a.length || j === b.length) return a.length - i + (b.length - j);
  if (limit === 0) return 1;
  const swapped = a[i] === b[j + 1] && a[i + 1] === b[j];
  return (
    1 +
    Math.min(
      distance(a, b, limit - 1, i + 1, j),
      distance(a, b, limit - 1, i, j + 1),
      distance(a, b, limit - 1, i + 1, j + 1),
      swapped ? distance(a, b, limit - 1, i + 2, j + 2) : limit,
    )
  );
}
