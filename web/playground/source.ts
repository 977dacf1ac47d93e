// Turns what the reader pasted or dropped into a table of reviews.
import type { Engine } from "../engine/client.ts";
import { Failure, type Table } from "../engine/types.ts";
import { setup } from "../review/box.ts";

const { limits } = setup;

/** One review a line. Empty lines are passed over, and the others keep their numbers. */
export function tableOfLines(text: string): Table {
  const rows = [];
  let line = 0;
  for (const [, review = ""] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    if (review.trim() !== "") rows.push({ line, cells: [review] });
    if (rows.length > limits.reviews) throw new Failure("too_many");
  }
  return { columns: ["text"], rows, textColumn: 0, skipped: 0, semicolons: false };
}

/** Reads a file's bytes, unless it is too large or of a kind that only the command line reads. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > limits.megabytes * 2 ** 20) throw new Failure("too_large");
  const content = await file.arrayBuffer().catch(() => Promise.reject(new Failure("unreadable")));
  const bytes = new Uint8Array(content);
  const zipped = startsWith(bytes, 0x50, 0x4b, 3, 4);
  if (zipped || /\.(xlsx?|ods|numbers|jsonl?|ndjson|pdf|docx?)$/i.test(file.name)) throw new Failure("other_kind");
  return bytes;
}

function startsWith(bytes: Uint8Array, ...prefix: number[]): boolean {
  return prefix.every((byte, i) => bytes[i] === byte);
}

/** Returns nothing for bytes that are not text in that encoding. A byte order mark overrides it. */
export function decode(bytes: Uint8Array, encoding: string): string | undefined {
  if (startsWith(bytes, 0xff, 0xfe)) encoding = "utf-16le";
  if (startsWith(bytes, 0xfe, 0xff)) encoding = "utf-16be";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.slice(0, 8).includes("\0") ? undefined : text; // UTF-16 without its mark
  } catch {
    return undefined;
  }
}

/** The words around the first letter that depends on the encoding, for the reader to judge it by. */
export function sampleOf(text: string): string {
  const telling = Math.max(0, text.search(/\P{ASCII}/u));
  const start = Math.max(text.lastIndexOf("\n", telling) + 1, telling - 40);
  return text.slice(start, start + 160).replace(/\s+/g, " ");
}

/** CSV and TSV go through the command line's reader. So does Excel's "Unicode Text", a .txt with a tabbed header. */
export async function tableOfFile(engine: Engine, name: string, text: string): Promise<Table> {
  const start = text.slice(0, 4096);
  const delimited =
    /\.[ct]sv$/i.test(name) || (start.includes("\t") && (await engine.call("hasTabbedHeader", [start])));
  return delimited ? engine.call("readTable", [text, limits.reviews]) : tableOfLines(text);
}

/** Takes the reviews from a column. */
export function reviewsIn(table: Table, column: number): string[] {
  if (table.rows.length === 0) throw new Failure("empty");
  return table.rows.map(({ line, cells }) => {
    const review = cells[column] ?? "";
    if (review.length > limits.characters) throw new Failure("long_row", String(line));
    return review;
  });
}
