// The JavaScript library. internal/browser/jsmodule bundles it for other people's pages and for Node, and our own worker imports it.
import { once } from "../engine/files.ts";
import type { Model } from "./api.d.ts";
import { type NewRuntime, type Program, run } from "./program.ts";
import { detail, scorer } from "./scorer.ts";

type Read = () => Promise<Uint8Array<ArrayBuffer>>;

export interface Files {
  runtime(): Promise<NewRuntime>;
  engine: Read;
  grammar: Read;
  models: Map<string, Read>;
  /** The npm package has each model's catalogue of findings. */
  catalogues?: Map<string, Read>;
  /** The grammar and the first model, ready for use. */
  snapshot?: Read;
}

export interface Loader {
  load(name: string): Promise<Model>;
  /** Takes the file of a model from `sitegen tune`. Only the npm package's engine can. */
  loadOwn(encoded: Uint8Array): Promise<Model>;
  /** The running engine, which knows the language before it has any model. */
  engine(): Promise<Program>;
}

/** Loading keeps most of what it allocates, and scoring allocates little, so garbage is seldom worth collecting. */
const settings = { GOGC: "300" };

/** Downloads each file once, when it is first needed. All the models share one engine. */
export function loader(files: Files): Loader {
  const start = once(async () => {
    const running = Promise.all([files.runtime(), files.engine()]).then((parts) => run(...parts, settings));
    const [{ call, exports }, language] = await Promise.all([running, (files.snapshot ?? files.grammar)()]);
    call(files.snapshot ? "loadSnapshot" : "loadLanguage", language);
    return { call, score: scorer(exports) };
  });

  function readModel(name: string): Promise<Uint8Array> {
    const read = files.models.get(name);
    if (!read) throw new RangeError(`there is no model "${name}", only ${[...files.models.keys()].join(", ")}`);
    return read();
  }

  const load = once(async (name) => {
    if (files.snapshot && name === [...files.models.keys()][0]) return modelAt(0, name);
    const [encoded, { call }] = await Promise.all([readModel(name), start("")]);
    return modelAt(call("loadModel", encoded), name);
  });

  async function loadOwn(encoded: Uint8Array): Promise<Model> {
    const { call } = await start("");
    const [base] = call<string[]>("baseOf", encoded);
    return modelAt(call("loadOwnModel", encoded, base ? await readModel(base) : new Uint8Array()), base);
  }

  async function modelAt(model: number, name?: string): Promise<Model> {
    const { call, score } = await start("");
    return {
      classify: (text) => score(model, detail.none, checked(text)),
      explain: (text) => score(model, detail.explain, checked(text)),
      opinions: (text) => score(model, detail.opinions, checked(text)),
      lemmas: (word) => call("lemmas", checked(word)),
      async findings(texts) {
        if (typeof texts === "string") throw new TypeError("give a list of texts, not one");
        const all = [...texts].map(checked);
        const [first] = files.catalogues?.values() ?? [];
        if (!first) throw new Error("findings need the npm package");
        return call("findings", model, await (files.catalogues?.get(name ?? "") ?? first)(), all);
      },
    };
  }

  return { load, loadOwn, engine: async () => (await start("")).call };
}

function checked(text: unknown): string {
  if (typeof text !== "string")
    throw new TypeError(`a text must be a string, not ${text === null ? null : typeof text}`);
  return text;
}
