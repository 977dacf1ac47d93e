// The table of all terms. Its data loads when the reader first reaches for it.
import { download, element, find, lexiconLanguage } from "../lib/dom.ts";
import { pager } from "../lib/pager.ts";
import { onSort, showOrder } from "../lib/sortable.ts";
import { formatDecimal, formatScore, messages, tone } from "../lib/words.ts";
import { filtersOf, readView, type View, writeView } from "./address.ts";
import { toCSV } from "./csv.ts";
import { Rows, textColumns } from "./rows.ts";

const t = messages("lexicon");
const table = find<HTMLTableElement>("#lexicon");
const form = find<HTMLFormElement>("#filters");
const status = find(".pager [role=status]");
const names = [...table.querySelectorAll<HTMLElement>("thead th")].map((header) => header.dataset.name ?? "");
const usualColumn = Number(table.dataset.order);
const usualOrder = { column: usualColumn, descending: usualColumn >= textColumns };

let view = readView(names, usualOrder);
let loading: Promise<Rows | undefined> | undefined;
let rows: Rows | undefined;
let selected: number[] = [];

function load(): Promise<Rows | undefined> {
  loading ??= fetch(table.dataset.source ?? "")
    .then((response) => response.json())
    .then((data) => new Rows(data, names))
    .catch(() => (loading = undefined)); // the next action tries again
  return loading;
}

function drawRow({ data }: Rows, row: number): HTMLTableRowElement {
  const term = data.terms[row] ?? "";
  const link = element("a", { href: `terms/${data.slugs[row] || term}.html` }, term);
  const figures = data.figures.map((column, at) => {
    const value = column[row] ?? null;
    if (value === null) return element("td");
    if (names[at + textColumns] === "confidence") return element("td", { className: "num" }, formatDecimal(value));
    return element("td", { className: `num ${tone(value)}` }, formatScore(value));
  });
  const english = element("td", { lang: "en" }, data.english[row] ?? "");
  return element("tr", {}, element("th", { scope: "row", lang: lexiconLanguage }, link), english, ...figures);
}

const showPage = pager(
  find(".pager"),
  (start, end) => {
    const drawn = selected.slice(start, end).flatMap((row) => (rows ? drawRow(rows, row) : []));
    find("tbody", table).replaceChildren(...drawn);
  },
  (page) => {
    change({ page });
    if (table.getBoundingClientRect().top < 0) table.scrollIntoView();
  },
);

async function show(): Promise<void> {
  if (!rows) status.textContent = t("loading");
  rows = await load();
  if (!rows) {
    status.textContent = t("failed");
    return;
  }
  selected = rows.select(view.filters, view.order);
  showPage(selected.length, view.page);
}

function change(changes: Partial<View>): void {
  view = { ...view, page: 1, ...changes };
  writeView(names, view);
  void show();
}

function followAddress(): void {
  view = readView(names, usualOrder);
  for (const [name, value] of Object.entries(view.filters)) {
    const field = form.querySelector<HTMLInputElement>(`[name=${name}]`);
    if (field?.type === "checkbox") field.checked = value !== "";
    else if (field) field.value = value;
  }
  void show();
  showOrder(table, view.order);
}

const filter = () => change({ filters: filtersOf(new FormData(form)) });

onSort(table, (order) => change({ order }));
showOrder(table, view.order);
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
find("#clear").addEventListener("click", () => {
  form.reset();
  filter();
});
find("#export").addEventListener("click", async () => {
  await show();
  if (rows) download("lexicon.csv", toCSV(rows, selected));
});
for (const event of ["pointerover", "focusin"]) find("main").addEventListener(event, load, { once: true });
window.addEventListener("hashchange", followAddress);
if (location.hash) followAddress();
