import { type Label, labels, type Table, type Verdicts } from "../engine/types.ts";
import { element, find, lexiconLanguage } from "../lib/dom.ts";
import { pager, type ShowPage } from "../lib/pager.ts";
import { shorten } from "../lib/shorten.ts";
import { type Order, onSort, showOrder } from "../lib/sortable.ts";
import { signed } from "../review/arithmetic.ts";
import { labelOf } from "../review/box.ts";

interface Review {
  line: number;
  text: string;
  label: Label;
  score: number;
}

const collator = new Intl.Collator(lexiconLanguage);

/** How each column sorts, in the order of the table's header. */
const comparisons: ((a: Review, b: Review) => number)[] = [
  (a, b) => a.line - b.line,
  (a, b) => collator.compare(a.text, b.text),
  (a, b) => labels.indexOf(a.label) - labels.indexOf(b.label),
  (a, b) => a.score - b.score,
];

/** A row shows this many characters of a review. Opening it shows all. */
const excerptBytes = 260;

/** The table of scored reviews. Only one page of it is ever in the document. */
export class Reviews {
  private readonly table: HTMLTableElement;
  private readonly showPage: ShowPage;
  private all: Review[] = [];

  constructor(
    root: HTMLElement,
    private readonly explain: (text: string) => void,
  ) {
    this.table = find("table", root);
    this.showPage = pager(
      find(".pager", root),
      (start, end) => find("tbody", this.table).replaceChildren(...this.all.slice(start, end).map((r) => this.row(r))),
      (page) => {
        this.showPage(this.all.length, page);
        if (this.table.getBoundingClientRect().top < 0) this.table.scrollIntoView();
      },
    );
    onSort(this.table, (order) => this.sort(order));
  }

  show(rows: Table["rows"], verdicts: Verdicts): void {
    this.all = rows.map(({ line, text }, i) => ({
      line,
      text,
      label: verdicts.labels[i] ?? "neutral",
      score: verdicts.scores[i] ?? 0,
    }));
    showOrder(this.table, { column: 0, descending: false });
    this.showPage(this.all.length, 1);
  }

  private sort({ column, descending }: Order): void {
    const compare = comparisons[column] ?? (() => 0);
    this.all.sort((a, b) => (descending ? compare(b, a) : compare(a, b)) || a.line - b.line);
    this.showPage(this.all.length, 1);
  }

  private row(review: Review): HTMLElement {
    const { line, text, score } = review;
    const excerpt = shorten(text, excerptBytes);
    const open = element("button", { type: "button", onclick: () => this.explain(text) }, excerpt);
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, String(line)),
      element("td", { lang: lexiconLanguage }, open),
      element("td", {}, labelOf(review)),
      element("td", { className: "num" }, signed(score)),
    );
  }
}
