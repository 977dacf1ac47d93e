import { element, lexiconLanguage } from "./dom.ts";

/** A column, and the way it is sorted. */
export interface Order {
  column: number;
  descending: boolean;
}

function headersOf(table: HTMLTableElement): HTMLTableCellElement[] {
  return [...(table.tHead?.rows[0]?.cells ?? [])];
}

/** Tells sighted readers and screen readers how a table is sorted. */
export function showOrder(table: HTMLTableElement, order: Order): void {
  headersOf(table).forEach((header, column) => {
    const direction = order.descending ? "descending" : "ascending";
    header.ariaSort = column === order.column ? direction : null;
  });
}

/**
 * Turns a table's headers into buttons that ask for an order. Numeric columns (class `num`) start
 * with the largest value. For tables that keep their rows outside the page.
 */
export function onSort(table: HTMLTableElement, sort: (order: Order) => void): void {
  headersOf(table).forEach((header, column) => {
    const button = element("button", { type: "button", className: "sort" }, element("span", {}, ...header.childNodes));
    header.append(button);
    button.addEventListener("click", () => {
      const descending = header.ariaSort ? header.ariaSort === "ascending" : header.classList.contains("num");
      showOrder(table, { column, descending });
      sort({ column, descending });
    });
  });
}

/** Sorts a table's own rows: by `data-sort` in numeric columns, and as the lexicon's language does in others. */
export function makeSortable(table: HTMLTableElement): void {
  onSort(table, ({ column, descending }) => {
    const body = table.tBodies[0];
    if (!body) return;
    const numeric = headersOf(table)[column]?.classList.contains("num");
    const { compare } = new Intl.Collator(lexiconLanguage, { numeric: true });
    const keyed = [...body.rows].map((row) => {
      const cell = row.cells[column];
      return { row, key: (numeric ? cell?.dataset.sort : cell?.textContent) ?? "" };
    });
    keyed.sort((a, b) => {
      if (!a.key || !b.key) return Number(!a.key) - Number(!b.key); // empty cells stay last
      const order = numeric ? Number(a.key) - Number(b.key) : compare(a.key, b.key);
      return descending ? -order : order;
    });
    body.append(...keyed.map(({ row }) => row));
  });
}
