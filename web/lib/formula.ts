// The twin of IsFormula in internal/reviews/table/delimited, for pages that load no WebAssembly.

const signed = /^[+\-＋－]/u;
const number = /^[+-](\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?\s*$/i;
const amount = /^.(?=.*\p{Nd})[\p{Nd}\p{Sc}\p{Zs}.,'’%‰°()]+\p{L}*\s*$/u;

/** Whether a spreadsheet that opens a CSV file might run the cell. A signed amount is no formula. */
export function isFormula(text: string): boolean {
  const cell = text.trimStart();
  if (cell.length < 2) return false;
  return /^[=@＝＠]/u.test(cell) || (signed.test(cell) && !number.test(cell) && !amount.test(cell));
}
