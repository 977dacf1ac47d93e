import type { Match, Review, Span } from "../engine/types.ts";
import { element, find, lexiconLanguage } from "../lib/dom.ts";
import { messages, tone } from "../lib/words.ts";
import { arithmetic, signed } from "./arithmetic.ts";
import { bar } from "./bar.ts";
import { withCues } from "./editor.ts";
import { keyed, patch } from "./patch.ts";
import { apportion, hundredths } from "./rounding.ts";

const t = messages("review");

/** A marked clause, or a match that stands in none, such as a rating or an emoji. */
interface Row extends Span {
  text: string;
  kind: "praise" | "complaint" | "request" | "rating" | "word";
  topics: string[];
  matches: Match[];
}

function rowsOf({ opinions, requests, matches }: Review): Row[] {
  const clauses = new Map<number, Row>();
  const mark = ({ start, end, text, topic }: Span & { text: string; topic: string }, kind: Row["kind"]) => {
    const row = clauses.get(start) ?? { start, end, text, kind, topics: [], matches: [] };
    if (!row.topics.includes(topic)) row.topics.push(topic);
    clauses.set(start, row);
  };
  for (const opinion of opinions) mark(opinion, opinion.label === "positive" ? "praise" : "complaint");
  for (const request of requests) mark(request, "request");

  const marked = [...clauses.values()];
  const alone: Row[] = [];
  for (const match of matches) {
    const clause = match.kind === "term" && marked.find(({ start, end }) => start <= match.start && match.end <= end);
    if (clause) clause.matches.push(match);
    else alone.push({ ...match, kind: match.kind === "rating" ? "rating" : "word", topics: [], matches: [match] });
  }
  return [...marked, ...alone].sort((a, b) => a.start - b.start);
}

/** What a verdict is made of: every marked clause in the order of the text, each of which opens to its words. */
export class Ledger {
  constructor(
    private readonly root: HTMLElement,
    private readonly topicNames: Record<string, string>,
    private readonly pointedAt: (spans: Span[]) => void,
  ) {}

  show(review: Review): void {
    const rows = rowsOf(review);
    const total = hundredths(review.total);
    const sums = rows.map(({ matches }) => matches.reduce((sum, { contribution }) => sum + contribution, 0));
    const shown = apportion(sums, total);
    const longest = shown.reduce((most, value) => Math.max(most, Math.abs(value)), 100);

    const list = find(":scope > ol", this.root);
    this.root.hidden = rows.length === 0;
    patch(
      list,
      rows.map((row, i) => keyed(this.item(row, shown[i] ?? 0, longest))),
    );
    list.onpointerover = () => {
      const row = rows.find((_, i) => list.children[i]?.matches(":hover"));
      this.pointedAt(row ? [row, ...withCues(row.matches)] : []);
    };
    list.onpointerleave = () => this.pointedAt([]);
    find(".ledger-total b", this.root).replaceWith(signed(total / 100));
  }

  private item({ text, kind, topics, matches }: Row, shown: number, longest: number): HTMLElement {
    const isRequest = kind === "request";
    const about = topics.map((topic) => this.topicNames[topic] ?? t("topic_other")).join(", ");
    const summary = element(
      "summary",
      {},
      element("span", { className: "ledger-words", lang: lexiconLanguage }, text),
      element(
        "span",
        { className: "ledger-kind" },
        element("b", { className: isRequest ? "request" : tone(shown) }, t(`kind_${kind}`)),
        about && ` · ${about}`,
      ),
      bar(shown / longest),
      isRequest ? element("b", { className: "request" }, "?") : signed(shown / 100),
    );
    const words = matches.map((match) => element("li", {}, arithmetic(match)));
    return element("li", {}, element("details", {}, summary, element("ul", {}, ...words)));
  }
}
