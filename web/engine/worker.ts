// Runs the Go programs off the page's thread. Each call loads only what it needs.
import { fetchAsset, once } from "./files.ts";
import { startGo } from "./go.ts";
import { type Calls, type EngineFiles, Failure, type Reply, type Request } from "./types.ts";

let files: EngineFiles;

const program = once((wasm) => startGo(files.exec, wasm));

const withLanguage = once(async (grammar) => {
  const [engine, bytes] = await Promise.all([program(files.engine), fetchAsset(grammar)]);
  engine("loadLanguage", bytes);
  return engine;
});

const withModel = once(async (name) => {
  const [engine, bytes] = await Promise.all([withLanguage(files.grammar), fetchAsset(files.models[name] ?? name)]);
  engine("loadModel", name, bytes);
  return engine;
});

/** One long string crosses into Go much faster than many short ones. */
function joined(texts: string[]): string {
  return texts.map((text) => text.replaceAll("\0", " ")).join("\0");
}

type Answers = { [Name in keyof Calls]: (...args: Parameters<Calls[Name]>) => Promise<ReturnType<Calls[Name]>> };

function answers(progress: (done: number) => void): Answers {
  return {
    lemmas: async (word) => (await withLanguage(files.grammar))("lemmas", word),
    classify: async (model, text) => (await withModel(model))("classify", model, text),
    explain: async (model, text) => (await withModel(model))("explain", model, text),
    survey: async (model, texts) => (await withModel(model))("survey", model, joined(texts), progress),
    hasTabbedHeader: async (start) => (await program(files.delimited))("hasTabbedHeader", start),
    readTable: async (text, maxRows) => (await program(files.delimited))("read", text, maxRows),
    writeTable: async (table, survey) => (await program(files.delimited))("write", table, survey),
  };
}

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  const { id } = data;
  files = data.files;
  try {
    const answer = answers((done) => reply({ id, done }))[data.call];
    reply({ id, result: await Reflect.apply(answer, undefined, data.args) });
  } catch (error) {
    const { kind, detail } = Failure.of(error);
    reply({ id, failure: kind, detail });
  }
});
