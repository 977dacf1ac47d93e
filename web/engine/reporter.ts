// The worker's way to reports. The program that reads files also scores them, so no row has to cross.
import { fetchAsset, once } from "./files.ts";
import type { Program } from "./go.ts";
import type { EngineFiles, Job, OwnFinding, Report, ReportFormat, ReportOptions, Verdicts } from "./types.ts";

/** Calls a function that hands over bytes, which are no JSON, through its last argument. */
export function withBytes<Result>(program: Program, name: string, ...args: unknown[]) {
  let bytes = new Uint8Array();
  const result = program<Result>(name, ...args, (written: typeof bytes) => (bytes = written));
  return { ...result, bytes };
}

export class Reporter {
  /** The job whose rows the program holds. */
  private scored?: number;

  constructor(
    private readonly files: EngineFiles,
    private readonly tables: () => Promise<Program>,
  ) {}

  private readonly start = once(async (grammar) => {
    const [program, ...parts] = await Promise.all([this.tables(), fetchAsset(grammar), fetchAsset(this.files.report)]);
    program("loadLanguage", parts[0]);
    program("loadResources", JSON.parse(new TextDecoder().decode(parts[1])));
    return program;
  });

  private readonly load = once(async (name) => {
    const catalogueFile = this.files.catalogues[name];
    const [program, bytes, catalogue] = await Promise.all([
      this.start(this.files.grammar),
      fetchAsset(this.files.models[name] ?? name),
      catalogueFile && fetchAsset(catalogueFile),
    ]);
    const model = program<number>("loadModel", bytes);
    if (catalogue) program("loadCatalogue", model, catalogue);
    return { program, model };
  });

  async score(job: Job, progress: (done: number) => void): Promise<Verdicts> {
    const { program, model } = await this.load(job.model);
    const verdicts = program<Verdicts>("score", job.sources, model, progress);
    this.scored = job.id;
    return verdicts;
  }

  async report(job: Job, options: ReportOptions, format: ReportFormat, own: OwnFinding[]): Promise<Report> {
    if (this.scored !== job.id) await this.score(job, () => {}); // This worker has replaced one that was broken off.
    return withBytes<Report>(await this.tables(), "writeReport", options, format, own);
  }
}
