// The little of search that every page loads. The rest comes when the reader turns to the box.
import { element, find } from "../lib/dom.ts";
import { messages } from "../lib/words.ts";
import type * as Search from "./main.ts";

/** The word in an address such as /terms/hayal-kirikligi-1a2b3c.html. */
function wordInAddress(): string {
  const file = location.pathname.split("/").findLast((part) => part !== "" && part !== "index.html") ?? "";
  // Unlike decodeURIComponent, this takes a stray % too.
  const name = new URLSearchParams(`name=${file}`).get("name") ?? "";
  return name
    .replace(/(-[0-9a-f]{6})?\.html?$/, "")
    .replace(/[-_]+/g, " ")
    .trim();
}

const form = find<HTMLFormElement>("form.search");
const input = find<HTMLInputElement>("input", form);
let started: Promise<Search.Combobox | undefined> | undefined;

function start(): Promise<Search.Combobox | undefined> {
  started ??= import(new URL(form.dataset.script ?? "", location.href).href).then(
    ({ Combobox }: typeof Search) => new Combobox(form),
    () => void form.append(element("p", { className: "search-panel", role: "alert" }, messages("search")("failed"))),
  );
  return started;
}

for (const type of ["focus", "input"]) input.addEventListener(type, start);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await (await start())?.go();
});

addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (event.key !== "/" || typing || event.metaKey || (event.ctrlKey && !event.altKey)) return;
  event.preventDefault();
  input.focus();
  input.select();
});

if (form.closest(".not-found")) input.value = wordInAddress();
if (input.value || input === document.activeElement) void start();
