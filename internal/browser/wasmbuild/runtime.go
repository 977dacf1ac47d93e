package wasmbuild

// runtimeModule wraps wasm_exec.js, which would define Go, fs, path and process as globals of
// whatever page imports it. Here it and the program get an object of their own in place of globalThis.
const runtimeModule = `/*! Holds wasm_exec.js and starts code from the Go project: copyright The Go Authors, https://go.dev/LICENSE */
export default function newRuntime(globals) {
  const globalThis = { Array, Date, Object, RegExp, String, Uint8Array, TextDecoder, TextEncoder, crypto, performance, ...globals };
  %s
  const { fs, Go } = globalThis;
  return new Go();
}
`
