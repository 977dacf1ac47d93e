// The twins of Shorten and ShortenStart in internal/support/plain, for a saved report, which loads no WebAssembly.

const space = 0x20;

function decode(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replace(/^\ufffd+|\ufffd$/g, ""); // a letter that was cut
}

/** Cuts a text to about so many bytes, between words where it can. */
export function shorten(text: string, most: number): string {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length <= most) return text;
  const last = bytes.lastIndexOf(space, most - 1);
  return `${decode(bytes.subarray(0, last > most >> 1 ? last : most))}…`;
}

/** Is shorten from the other end. */
export function shortenStart(text: string, most: number): string {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length <= most) return text;
  const end = bytes.subarray(-most);
  const first = end.indexOf(space);
  return `…${decode(end.subarray(first < most >> 1 ? first + 1 : 0))}`;
}
