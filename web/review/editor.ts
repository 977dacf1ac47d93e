import type { Match, Review, Span } from "../engine/types.ts";
import { element, find } from "../lib/dom.ts";
import { tone } from "../lib/words.ts";
import { arithmetic } from "./arithmetic.ts";
import { type KeyedElement, patch } from "./patch.ts";

type Marks = Pick<Review, "matches" | "opinions" | "requests">;

/** A run of text that the same matches cover. */
interface Piece extends Span {
  matches: Match[];
  /** The tone of its clause, if that is marked, and of the opinion that it is the target of. */
  clause?: string;
  target?: string;
}

/** The spans of some matches, and of the words that changed them. */
export function withCues(matches: Match[]): Span[] {
  return matches.flatMap((match) => [match, ...match.rules.filter(({ rule }) => rule !== "clause")]);
}

/** Returns a function that gives the spans that cover a place. It must be asked about places in order. */
function sweep<S extends Span>(spans: S[]): (at: number) => S[] {
  const waiting = spans.toSorted((a, b) => a.start - b.start).reverse();
  let open: S[] = [];
  return (at) => {
    while ((waiting.at(-1)?.start ?? Infinity) <= at) open.push(...waiting.splice(-1));
    open = open.filter((span) => span.end > at);
    return [...open];
  };
}

/** Cuts a text wherever anything that may be marked starts or ends, since these overlap. */
function cut(length: number, { matches, opinions, requests }: Marks): Piece[] {
  const clauses = [
    ...opinions.map(({ start, end, score }) => ({ start, end, tone: tone(score) })),
    ...requests.map(({ start, end }) => ({ start, end, tone: "request" })),
  ];
  const targets = opinions.flatMap(({ target, score }) => (target ? [{ ...target, tone: tone(score) }] : []));
  const edges = [...withCues(matches), ...clauses, ...targets].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, length, ...edges])].sort((a, b) => a - b);
  const [matchesAt, clausesAt, targetsAt] = [sweep(matches), sweep(clauses), sweep(targets)];
  return cuts.slice(1).map((end, i) => {
    const start = cuts[i] ?? 0;
    const [[clause], [target]] = [clausesAt(start), targetsAt(start)];
    return { start, end, matches: matchesAt(start), clause: clause?.tone, target: target?.tone };
  });
}

/** A marked clause gets a light wash of its colour, the words that made it so a stronger one, and a target a dotted line. */
function paint(words: string, { matches: [match], clause, target }: Piece): KeyedElement {
  const className = [clause ?? (match && tone(match.contribution)), match ? "strong" : clause && "faint"]
    .concat(target ? `target target-${target}` : [])
    .filter(Boolean)
    .join(" ");
  return { key: `${className}:${words}`, make: () => element(className ? "mark" : "span", { className }, words) };
}

/** A text area with highlights behind its words. They are a copy of the text, laid out just like it. */
export class Editor {
  readonly input: HTMLTextAreaElement;
  private readonly backdrop: HTMLElement;
  private readonly bubble: HTMLElement;
  private pieces = new Map<Element | undefined, Piece>();
  private pointedAt?: Element;

  constructor(private readonly root: HTMLElement) {
    this.input = find("textarea", root);
    this.backdrop = find(".backdrop", root);
    this.bubble = find(".bubble", root);
    for (const type of ["pointermove", "click"] as const) {
      this.input.addEventListener(type, (event) => {
        this.pointAt(document.elementsFromPoint(event.clientX, event.clientY).find((hit) => this.pieces.has(hit)));
      });
    }
    for (const type of ["mouseleave", "blur", "keydown"]) this.input.addEventListener(type, () => this.pointAt());
  }

  show(text: string, marks: Marks = { matches: [], opinions: [], requests: [] }): void {
    this.pointAt();
    for (const ringed of this.backdrop.querySelectorAll(".ringed")) ringed.classList.remove("ringed");
    const pieces = cut(text.length, marks);
    const copy = pieces.map((piece) => paint(text.slice(piece.start, piece.end), piece));
    patch(this.backdrop, copy);
    this.pieces = new Map(pieces.map((piece, i) => [this.backdrop.children[i], piece]));
  }

  ring(spans: Span[]): void {
    for (const [painted, { start, end }] of this.pieces) {
      painted?.classList.toggle(
        "ringed",
        spans.some((span) => span.start <= start && end <= span.end),
      );
    }
  }

  private pointAt(painted?: Element): void {
    if (painted === this.pointedAt) return;
    this.pointedAt = painted;
    const matches = (painted && this.pieces.get(painted)?.matches) ?? [];
    this.ring(withCues(matches));
    this.bubble.replaceChildren(...matches.map(arithmetic));
    this.bubble.hidden = matches.length === 0;
    if (painted) this.placeBubble(painted.getBoundingClientRect());
  }

  private placeBubble(word: DOMRect): void {
    const frame = this.root.getBoundingClientRect();
    const { style } = this.bubble;
    style.left = `${Math.max(0, Math.min(word.left - frame.left, frame.width - this.bubble.offsetWidth))}px`;
    style.top = `${word.bottom - frame.top}px`;
  }
}
