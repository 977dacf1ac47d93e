import type { Rows } from "./rows.ts";

/** Quotes a text, and keeps a spreadsheet from running one such as =) as a formula. */
function textCell(text = ""): string {
  return `"${text.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
}

/** Writes rows as CSV, with the byte order mark that tells Excel it is UTF-8. */
export function toCSV({ data, names }: Rows, selected: number[]): Blob {
  const lines = selected.map((row) =>
    [textCell(data.terms[row]), textCell(data.english[row]), ...data.figures.map((column) => column[row])].join(","),
  );
  return new Blob(["\ufeff", [names.join(","), ...lines, ""].join("\r\n")], { type: "text/csv" });
}
