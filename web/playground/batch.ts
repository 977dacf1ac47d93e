import { fetchAsset } from "../engine/files.ts";
import {
  Failure,
  type Job,
  type ReportFormat,
  type ReportOptions,
  type Table,
  type Verdicts,
} from "../engine/types.ts";
import { download, element, find } from "../lib/dom.ts";
import { formatCount, messages } from "../lib/words.ts";
import { offerQuotes } from "../report/dialog.ts";
import { setup } from "../review/box.ts";
import { isEngineFailure, showEngineFailure, showProblem } from "../review/status.ts";
import { Columns } from "./columns.ts";
import { Findings } from "./findings.ts";
import { type Entry, Intake, refusal } from "./intake.ts";
import { Reviews } from "./reviews.ts";

const t = messages("batch");

/** Scores the reviews that the intake has read, and shows the report on them. */
export class Batch {
  private readonly status = find("#batch-status");
  private readonly results = find("#batch-results");
  private readonly report = find("#report");
  private readonly saving = find("#report-save");
  private readonly model = find<HTMLSelectElement>("#batch-model");
  private readonly columns = new Columns(() => this.attempt(() => this.draw()));
  private readonly findings = new Findings(() => this.attempt(() => this.draw()));
  private readonly intake: Intake;
  private readonly reviews: Reviews;

  private job: Job = { id: 0, sources: [], model: "" };
  private rows: Table["rows"] = [];
  private verdicts?: Verdicts;
  /** The sample is grouped at once. A reader's own file never is, since a column may be private. */
  private sampleIsNext = false;
  /** Whether the report on show is older than the reader's choices. */
  private isStale = false;
  private optionsBeforeReload?: ReportOptions;

  constructor(explain: (text: string, model: string) => void) {
    this.reviews = new Reviews(find("#every-review"), (text) => explain(text, this.model.value));
    this.intake = new Intake({
      onBegin: () => {
        // Or a reload would put the sample in the place of the reader's own file.
        if (location.hash === "#sample" && !this.sampleIsNext) history.replaceState(null, "", location.pathname);
        this.rows = [];
        this.verdicts = this.optionsBeforeReload = undefined;
        this.results.hidden = true;
        this.status.replaceChildren();
      },
      onReady: (sources, tables) => {
        const grouped = this.sampleIsNext && sources[0]?.name === t("sample_name");
        this.sampleIsNext = false;
        this.job.sources = sources;
        this.rows = tables.flatMap((table) => table.rows);
        void this.attempt(() => this.score(grouped));
      },
    });
    this.model.addEventListener("change", () => this.rows.length > 0 && this.attempt(() => this.score(false)));
    find("#batch-download").addEventListener("click", () => this.attempt(() => this.saveScores()));
    for (const button of this.saving.querySelectorAll("button")) {
      button.addEventListener("click", () => this.attempt(() => this.saveReport(button.value as ReportFormat)));
    }
    find("#findings-save").addEventListener("click", () => this.attempt(() => this.saveFindings()));
    find("#findings-open").addEventListener("change", () => this.attempt(() => this.openFindings()));
    this.offerSample();
    this.outlivePreviewReloads();
  }

  paste(text: string): void {
    this.intake.paste(text);
  }

  /** The home page links to the sample as #sample. */
  private offerSample(): void {
    const button = document.querySelector<HTMLElement>("#sample");
    if (!button) return;
    const open = () =>
      this.attempt(async () => {
        const bytes = await fetchAsset(button.dataset.file ?? "");
        this.sampleIsNext = true;
        this.intake.open([new File([bytes], t("sample_name"))]);
      });
    button.addEventListener("click", open);
    if (location.hash === "#sample") void open();
  }

  /** `sitegen serve` reloads the page after each edit. The history's state holds the files only until it is back. */
  private outlivePreviewReloads(): void {
    addEventListener("sitegen:reload", () => {
      const entries = this.intake.opened;
      if (entries.length === 0 || location.hash === "#sample") return;
      history.replaceState(
        { entries, model: this.model.value, options: this.optionsBeforeReload ?? this.columns.options },
        "",
      );
    });
    const kept: { entries: Entry[]; model: string; options: ReportOptions } | null = history.state;
    if (!kept) return;
    history.replaceState(null, "");
    if (setup.models.includes(kept.model)) this.model.value = kept.model;
    this.intake.reopen(kept.entries);
    this.optionsBeforeReload = kept.options;
  }

  private async score(grouped: boolean): Promise<void> {
    this.results.hidden = true;
    this.job = { id: this.job.id + 1, sources: this.job.sources, model: this.model.value };
    const progress = element("progress", { max: this.rows.length, ariaLabel: t("scoring") });
    this.status.replaceChildren(t("scoring"), progress);
    const verdicts = await this.intake.engine.call("score", [this.job], (done) => {
      progress.value = done;
    });
    if (!this.verdicts) this.columns.offer(verdicts.offers, grouped); // Another model keeps the columns.
    if (this.optionsBeforeReload) this.columns.restore(this.optionsBeforeReload);
    this.optionsBeforeReload = undefined;
    this.verdicts = verdicts;
    this.reviews.show(this.rows, verdicts);
    await this.draw();
    // The page has grown. Show the results, unless the reader has gone back up meanwhile.
    if (this.status.getBoundingClientRect().top < innerHeight) this.status.scrollIntoView();
  }

  private async draw(): Promise<void> {
    this.isStale = true;
    this.status.replaceChildren(t("counting"));
    const report = await this.intake.engine.call("report", [
      this.job,
      this.columns.options,
      "article",
      this.findings.list,
    ]);
    // Go has escaped every word of the reader's.
    this.report.innerHTML = new TextDecoder().decode(report.bytes);
    this.isStale = false;
    this.saving.hidden = Boolean(report.problem);
    this.results.hidden = false;
    this.findings.show(report.findings ?? []);
    this.status.replaceChildren(t(this.rows.length === 1 ? "scored_one" : "scored", formatCount(this.rows.length)));
    for (const question of this.columns.show(report)) {
      this.status.append(" ", element("span", { className: "notice problem" }, question));
    }
    if (!report.problem) offerQuotes(find(".report", this.report));
  }

  private async saveReport(format: ReportFormat): Promise<void> {
    if (this.isStale) await this.draw();
    this.status.replaceChildren(t("writing"));
    const { bytes, problem } = await this.intake.engine.call("report", [
      this.job,
      this.columns.options,
      format,
      this.findings.list,
    ]);
    if (problem) return this.draw();
    const stem = this.job.sources[0]?.name.replace(/\.[^.]*(\.gz)?$/, "");
    download(`${stem}-${t("report_name")}.${format}`, new Blob([bytes]));
    this.status.replaceChildren(t(format === "json" ? "saved_counts" : "saved"));
  }

  private async saveFindings(): Promise<void> {
    const { bytes } = await this.intake.engine.call("writeFindings", [this.findings.list]);
    download(t("own_file"), new Blob([bytes]));
    await this.draw(); // The click may have broken off a count.
  }

  private async openFindings(): Promise<void> {
    const picker = find<HTMLInputElement>("#findings-open");
    const file = picker.files?.[0];
    if (!file) return;
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { list, problem } = await this.intake.engine.call("readFindings", [file.name, bytes]);
    picker.value = "";
    if (list) return this.findings.add(list);
    await this.draw();
    showProblem(this.status, t("own_unread", problem ?? ""));
    this.status.scrollIntoView({ block: "nearest" });
  }

  private async saveScores(): Promise<void> {
    if (!this.verdicts) return;
    if (this.isStale) await this.draw();
    const said = find("#every-review small");
    const { labels, scores } = this.verdicts;
    const { name, bytes, guarded } = await this.intake.engine.call("writeScored", [this.job.sources, labels, scores]);
    download(name, new Blob([bytes]));
    said.replaceChildren(t("written"), guarded > 0 ? ` ${t("guarded", formatCount(guarded))}` : "");
  }

  /** Runs a task in place of any that is under way, and tells the reader if it fails. */
  private async attempt(task: () => Promise<void>): Promise<void> {
    this.intake.engine.cancel();
    try {
      await task();
    } catch (error) {
      const failure = Failure.of(error);
      if (isEngineFailure(failure)) showEngineFailure(this.status, failure, () => this.attempt(task));
      else showProblem(this.status, refusal(failure));
      this.status.scrollIntoView({ block: "nearest" });
    }
  }
}
