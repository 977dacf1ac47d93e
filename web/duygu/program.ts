// Runs a Go program that calls internal/browser/wasm/bridge.
import { Failure } from "../engine/types.ts";

type Functions = Record<string, (...args: unknown[]) => string | undefined>;

/** What internal/browser/wasmbuild makes of the toolchain's wasm_exec.js. The program sees `globals` in place of the real ones. */
export type NewRuntime = (globals: { goReady(functions: Functions): void }) => {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
};

/** Calls a function of a running program, and throws the failure that it may return. */
export type Program = <Result>(name: string, ...args: unknown[]) => Result;

export async function run(
  newRuntime: NewRuntime,
  wasm: Uint8Array<ArrayBuffer>,
  env: Record<string, string> = {},
): Promise<{ call: Program; exports: WebAssembly.Exports }> {
  let functions: Functions = {};
  const go = newRuntime({ goReady: (served) => (functions = served) });
  go.env = env;
  const { instance } = await WebAssembly.instantiate(wasm, go.importObject);
  void go.run(instance); // It calls goReady before it returns, and never settles unless the program dies.

  const call = <Result>(name: string, ...args: unknown[]) => {
    const json = functions[name]?.(...args);
    if (json === undefined) throw new Failure("crashed", name); // as after a panic
    const result: { failure?: string; detail?: string } | null = JSON.parse(json);
    if (result?.failure) throw new Failure(result.failure, result.detail);
    return result as Result;
  };
  return { call, exports: instance.exports };
}
