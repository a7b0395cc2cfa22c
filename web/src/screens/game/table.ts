// One game at the table. The keeper carries out each order, which is stored and shown at once. The adviser follows
// with the advice and the computer's turns, however long it has to solve first.

import { batch, signal } from "@preact/signals";
import { drawAfter } from "../../drawing";
import { adviser, keeper, Refusal, Stopped } from "../../engine/channel";
import type { Block, CounselView, Forecast, GameView, Order, Play, Played } from "../../engine/protocol";
import { complain, notice, notify } from "../../notices";
import { readGame, writeGame } from "../../store/games";
import { t } from "../../words";

export class Table {
  readonly game = signal<GameView | null>(null);
  /** Counts the changes to the game, so that what was half entered before one can be dropped. */
  readonly step = signal(0);
  readonly news = signal<string[]>([]);
  readonly verdict = signal<string | null>(null);
  readonly counsel = signal<CounselView | null>(null);
  readonly forecast = signal<Forecast | null>(null);
  /** Why there is no advice. */
  readonly wait = signal<string | null>(null);
  /** Whether the user has cancelled the solving. */
  readonly stopped = signal(false);
  /** Whether the adviser has yet to answer. */
  readonly thinking = signal(false);
  /** Why the game cannot be opened. */
  readonly fault = signal<string | null>(null);

  private record = "";
  /** What storage held when this tab last read or wrote it. */
  private stored: string | null | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  /** The latest change that the adviser has not been given. */
  private unadvised: { play: Play; step: number } | null = null;
  private advising: Promise<void> = Promise.resolve();
  private isClosed = false;

  constructor(readonly id: string) {}

  /** Shows the game as it is stored. */
  open(): void {
    this.inTurn(() => this.load()).catch(complain);
  }

  close(): void {
    this.isClosed = true;
  }

  /** Rejects if the order is refused, and the game is then as it was. */
  attempt(order: Order): Promise<void> {
    return this.inTurn(async () => {
      const before = this.record;
      const played = await keeper.ask("play", { record: before, order });
      if (this.isOvertaken()) {
        await this.load();
        notify(t("page-other-tab"));
        return;
      }
      notice.value = null;
      this.store(played.record);
      this.show(played);
      this.advise({ record: before, order, outcome: played.record });
    });
  }

  send(order: Order): void {
    const done = this.attempt(order).catch(complain);
    if (order.kind === "dice") drawAfter(done.then(() => this.advising));
  }

  /** Asks what changes nothing. */
  async consult(order: Order): Promise<Block[]> {
    const [step, play] = [this.step.peek(), { record: this.record, order }];
    if (order.kind === "history") return (await keeper.ask("play", play)).told.reply;
    const played = await adviser.ask("play", play, this.game.peek()?.sheet);
    if (step === this.step.peek()) this.counsel.value = played.counsel;
    return played.told.reply;
  }

  solve(): void {
    this.stopped.value = false;
    this.advise({ record: this.record });
  }

  private inTurn(work: () => Promise<void> | void): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private async load(): Promise<void> {
    this.stored = readGame(this.id)?.record;
    if (typeof this.stored !== "string") {
      this.fault.value = t(this.stored === null ? "page-game-newer" : "page-game-missing");
      return;
    }
    try {
      this.show(await keeper.ask("play", { record: this.stored }));
      this.advise({ record: this.record });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.fault.value = error.message;
    }
  }

  /** Whether another tab has changed the game, unheard as yet. */
  private isOvertaken(): boolean {
    return readGame(this.id)?.record !== this.stored;
  }

  private store(record: string): void {
    writeGame(this.id, record);
    this.stored = record;
  }

  private show({ record, game, told }: Played): void {
    this.record = record;
    batch(() => {
      this.game.value = game;
      this.step.value++;
      this.news.value = told.news;
      this.counsel.value = null;
      this.fault.value = null;
      this.verdict.value = null;
    });
  }

  private advise(play: Play): void {
    const game = this.game.peek();
    const isNeeded = game?.advice.guidance !== "off" || game.players.some((player) => player.computer);
    if (!isNeeded) this.stopped.value = false;
    if (!isNeeded || this.stopped.peek()) return;
    this.unadvised = { play, step: this.step.peek() };
    if (!this.thinking.peek()) this.advising = this.catchUp();
  }

  private async catchUp(): Promise<void> {
    this.thinking.value = true;
    while (this.unadvised && !this.isClosed) {
      const { play, step } = this.unadvised;
      this.unadvised = null;
      try {
        const played = await adviser.ask("play", play, this.game.peek()?.sheet);
        await this.inTurn(() => void (step === this.step.peek() && this.heed(played)));
      } catch (error) {
        this.unadvised = null;
        this.stopped.value = true;
        if (!(error instanceof Stopped)) complain(error);
      }
    }
    this.thinking.value = false;
  }

  private heed(played: Played): void {
    if (this.isClosed || this.isOvertaken()) return;
    batch(() => {
      if (played.record !== this.record) {
        this.store(played.record);
        this.show(played);
      }
      this.verdict.value = played.told.verdict;
      this.counsel.value = played.counsel;
      this.forecast.value = played.forecast;
      this.wait.value = played.wait;
    });
  }
}
