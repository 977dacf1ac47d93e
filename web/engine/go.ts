// Starts a Go program that calls internal/wasm/bridge.
import { assetURL, fetchAsset } from "./files.ts";
import { Failure } from "./types.ts";

declare global {
  /** Defined by the toolchain's wasm_exec.js. */
  class Go {
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  var goReady: (functions: Functions) => void;
}

type Functions = Record<string, (...args: unknown[]) => string | undefined>;

/** Calls a function of a running program, and throws the failure that it may return. */
export type Program = <Result>(name: string, ...args: unknown[]) => Result;

export async function startGo(exec: string, wasm: string): Promise<Program> {
  const runtime = import(assetURL(exec)).catch(() => Promise.reject(new Failure("unreachable", exec)));
  const [bytes] = await Promise.all([fetchAsset(wasm), runtime]);
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(bytes, go.importObject);
  const functions = await new Promise<Functions>((resolve, reject) => {
    globalThis.goReady = resolve;
    go.run(instance).then(reject, reject);
  });
  return <Result>(name: string, ...args: unknown[]) => {
    const json = functions[name]?.(...args);
    if (json === undefined) throw new Failure("crashed", name); // as after a panic
    const result: { failure?: string; detail?: string } | null = JSON.parse(json);
    if (result?.failure) throw new Failure(result.failure, result.detail);
    return result as Result;
  };
}
