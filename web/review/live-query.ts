/** How far a query has got. One that is slow may yet be answered. */
export type Progress<Answer> =
  | { state: "waiting" | "slow" }
  | { state: "failed"; error: unknown }
  | { state: "answered"; text: string; answer: Answer };

/** In milliseconds: how long the last answer may stay up, and how long a download may take before we offer a retry. */
const timeouts = { waiting: 400, slow: 8000 };

/** Keeps one model's answer up with a changing text. Keys pressed meanwhile make one more query, not one each. */
export class LiveQuery<Answer> {
  progress: Progress<Answer> = { state: "waiting" };
  private text = "";
  private busy = false;
  private timers: number[] = [];

  constructor(
    private readonly ask: (text: string) => Promise<Answer>,
    private readonly changed: (progress: Progress<Answer>) => void,
  ) {}

  async follow(text: string): Promise<void> {
    this.text = text;
    if (this.progress.state === "failed") this.set({ state: "waiting" });
    if (this.busy) return;
    this.busy = true;
    try {
      let asked: string;
      do {
        asked = this.text;
        this.startTimers();
        const answer = await this.ask(asked);
        this.set({ state: "answered", text: asked, answer });
      } while (asked !== this.text);
    } catch (error) {
      this.set({ state: "failed", error });
    } finally {
      this.busy = false;
      this.timers.forEach(clearTimeout);
    }
  }

  /** Gives a slow query more time, once the engine has been started anew. */
  waitAgain(): void {
    if (this.progress.state !== "slow") return;
    this.set({ state: "waiting" });
    this.startTimers();
  }

  private startTimers(): void {
    this.timers.forEach(clearTimeout);
    this.timers = (["waiting", "slow"] as const).map((state) => setTimeout(() => this.set({ state }), timeouts[state]));
  }

  private set(progress: Progress<Answer>): void {
    this.progress = progress;
    this.changed(progress);
  }
}
