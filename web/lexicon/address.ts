// Keeps the table's view in the URL's fragment, which no server sees.
import type { Order } from "../lib/sortable.ts";
import type { Filters } from "./rows.ts";

export interface View {
  filters: Filters;
  order: Order;
  page: number;
}

/** Reads the filters from a form's or a URL's values. */
export function filtersOf(values: FormData | URLSearchParams): Filters {
  const value = (name: string) => String(values.get(name) ?? "");
  return {
    text: value("text"),
    method: value("method"),
    sign: value("sign"),
    from: value("from"),
    to: value("to"),
    confidence: value("confidence"),
    disagree: value("disagree"),
  };
}

/** `names` has the name of every column; sort=-general means general, descending. */
export function readView(names: string[], usual: Order): View {
  const values = new URLSearchParams(location.hash.slice(1));
  const sort = values.get("sort") ?? "";
  const column = names.indexOf(sort.replace(/^-/, ""));
  return {
    filters: filtersOf(values),
    order: column < 0 ? usual : { column, descending: sort.startsWith("-") },
    page: Number.parseInt(values.get("page") ?? "", 10) || 1,
  };
}

export function writeView(names: string[], { filters, order, page }: View): void {
  const values = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
  values.set("sort", (order.descending ? "-" : "") + names[order.column]);
  if (page > 1) values.set("page", String(page));
  history.replaceState(null, "", `#${values}`);
}
