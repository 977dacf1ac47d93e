// What every page runs.
import { makeSortable } from "../lib/sortable.ts";
import "../search/box.ts";

for (const table of document.querySelectorAll<HTMLTableElement>("table[data-sortable]")) {
  makeSortable(table);
}
