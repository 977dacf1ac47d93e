// The JavaScript end of internal/browser/wasm/engine/score.go.

/** What a result holds besides the verdict. */
export const detail = { none: 0, explain: 1, opinions: 2 } as const;

export type Scorer = <Result>(model: number, detail: number, text: string) => Result;

type Exports = {
  mem: WebAssembly.Memory;
  reserve(size: number): number;
  score(model: number, detail: number, length: number): number;
};

export function scorer(exports: WebAssembly.Exports): Scorer {
  const { mem, reserve, score } = exports as Exports;
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const maxText = 16 << 20;
  let room = 0;
  let address = 0;

  // Each view of the memory is made anew, since any call may grow it, which detaches the old views.
  return (model, detail, text) => {
    const most = 3 * Math.min(text.length, maxText + 1) + 1; // bytes of UTF-8
    if (most > room) {
      room = most;
      address = reserve(room) >>> 0;
    }
    const { written } = encoder.encodeInto(text, new Uint8Array(mem.buffer, address, room));
    if (written > maxText) throw new RangeError("a text may have at most 16 MB");
    const reply = score(model, detail, written) >>> 0;
    const length = new DataView(mem.buffer).getUint32(reply, true);
    return JSON.parse(decoder.decode(new Uint8Array(mem.buffer, reply + 4, length)));
  };
}
