import { Engine } from "../engine/client.ts";
import { Failure, type Survey, type Table } from "../engine/types.ts";
import { download, element, find } from "../lib/dom.ts";
import { formatCount, messages } from "../lib/words.ts";
import { setup } from "../review/box.ts";
import { isEngineFailure, showEngineFailure, showProblem } from "../review/status.ts";
import { acceptFiles } from "./drop.ts";
import { Reviews } from "./reviews.ts";
import { bytesOf, decode, reviewsIn, sampleOf, tableOfFile, tableOfLines } from "./source.ts";
import { showSummary } from "./summary.ts";

const t = messages("playground");

function refusal({ kind, detail }: Failure): string {
  const { reviews, megabytes, characters } = setup.limits;
  return t(`refused_${kind}`, detail, ...[reviews, megabytes, characters].map((limit) => formatCount(limit)));
}

/** Scores many reviews: bytes become text, text a table, and a column of that the results. */
export class Batch {
  // A worker of its own keeps the single review responsive, and can be broken off.
  private readonly engine = new Engine(setup.files);
  private readonly status: HTMLElement;
  private readonly results: HTMLElement;
  private readonly lines: HTMLTextAreaElement;
  private readonly encoding: HTMLFormElement;
  private readonly column: HTMLSelectElement;
  private readonly model: HTMLSelectElement;
  private readonly reviews: Reviews;

  private fileName?: string;
  private table?: Table;
  private survey?: Survey;

  constructor(explain: (text: string, model: string) => void) {
    this.status = find("#batch-status");
    this.results = find("#batch-results");
    this.lines = find("#batch-lines");
    this.encoding = find("#batch-encoding");
    this.column = find("#batch-column select");
    this.model = find("#batch-model");
    this.reviews = new Reviews(this.results, (text) => explain(text, this.model.value));

    acceptFiles(find("#batch-file"), (file) => this.open(file));
    find("#batch-score").addEventListener("click", () => this.paste(this.lines.value));
    find("#batch-download").addEventListener("click", () => this.attempt(() => this.save()));
    for (const choice of [this.column, this.model]) {
      choice.addEventListener("change", () => this.table && this.attempt(() => this.score()));
    }
  }

  paste(text: string): void {
    this.lines.value = text;
    this.begin();
    void this.attempt(() => this.take(tableOfLines(text)));
  }

  private open(file: File): void {
    this.begin(file.name);
    void this.attempt(async () => {
      const bytes = await bytesOf(file);
      const text = decode(bytes, "utf-8");
      if (text === undefined) this.askEncoding(bytes);
      else await this.read(text);
    });
  }

  private begin(fileName?: string): void {
    this.fileName = fileName;
    this.table = undefined;
    this.results.hidden = this.encoding.hidden = find("#batch-column").hidden = true;
    this.status.scrollIntoView({ block: "center" });
  }

  /** An encoding is never guessed: the reader sees a sample in each, and says which is right. */
  private askEncoding(bytes: Uint8Array): void {
    const choice = find<HTMLSelectElement>("select", this.encoding);
    let text: string | undefined;
    const preview = () => {
      text = decode(bytes, choice.value);
      find("samp", this.encoding).textContent = text === undefined ? t("not_this_encoding") : sampleOf(text);
      find<HTMLButtonElement>("button", this.encoding).disabled = text === undefined;
    };
    choice.onchange = preview;
    this.encoding.onsubmit = (event) => {
      event.preventDefault();
      void this.attempt(() => this.read(text ?? ""));
    };
    preview();
    this.encoding.hidden = false;
    this.say(t("not_utf8"));
    choice.focus();
    this.encoding.scrollIntoView({ block: "center" });
  }

  private async read(text: string): Promise<void> {
    this.results.hidden = true;
    this.table = undefined;
    this.say(t("reading"), element("progress", { ariaLabel: t("reading") }));
    await this.take(await tableOfFile(this.engine, this.fileName ?? "", text));
  }

  private async take(table: Table): Promise<void> {
    this.table = table;
    this.column.replaceChildren(...table.columns.map((name, i) => new Option(name || String(i + 1))));
    this.column.selectedIndex = table.textColumn ?? -1;
    find("#batch-column").hidden = table.columns.length === 1;
    await this.score();
    // The page has grown. Show the results, unless the reader has gone back up meanwhile.
    if (this.status.getBoundingClientRect().top < innerHeight) this.status.scrollIntoView();
  }

  private async score(): Promise<void> {
    const { table } = this;
    this.results.hidden = true;
    if (!table || this.column.selectedIndex < 0) {
      this.column.focus();
      throw new Failure("which_column");
    }
    const texts = reviewsIn(table, this.column.selectedIndex);
    const progress = element("progress", { max: texts.length, ariaLabel: t("scoring") });
    this.say(t("scoring"), progress);
    this.survey = await this.engine.call("survey", [this.model.value, texts], (done) => {
      progress.value = done;
    });
    showSummary(this.results, this.survey);
    this.reviews.show(table, texts, this.survey);
    this.results.hidden = false;
    const scored = t(texts.length === 1 ? "scored_one" : "scored", formatCount(texts.length));
    this.say(table.skipped > 0 ? `${scored} ${t("skipped")}` : scored);
  }

  private async save(): Promise<void> {
    if (!this.table || !this.survey) return;
    this.say(t("writing"));
    const csv = await this.engine.call("writeTable", [this.table, this.survey]);
    const name = this.fileName?.replace(/\.[^.]*$/, "") ?? "reviews";
    // Excel needs the byte order mark to read UTF-8.
    download(`${name}-scored.csv`, new Blob(["\ufeff", csv], { type: "text/csv" }));
    this.say(t("written"));
  }

  /** Runs a task in place of any that is under way, and tells the reader if it fails. */
  private async attempt(task: () => Promise<void>): Promise<void> {
    this.engine.cancel();
    try {
      await task();
    } catch (error) {
      const failure = Failure.of(error);
      if (isEngineFailure(failure)) showEngineFailure(this.status, failure, () => this.attempt(task));
      else showProblem(this.status, ...this.aboutFile(refusal(failure)));
    }
  }

  private say(words: string, ...more: Node[]): void {
    this.status.replaceChildren(...this.aboutFile(words), ...more);
  }

  private aboutFile(words: string): (Node | string)[] {
    return this.fileName === undefined ? [words] : [element("b", {}, this.fileName), " ", words];
  }
}
