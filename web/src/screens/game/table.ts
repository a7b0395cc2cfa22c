// One game at the table. The keeper carries out each order, which is stored and shown at once. The adviser follows
// with the advice and the computer's turns, however long it has to solve first.

import { batch, computed, signal } from "@preact/signals";
import { drawAfter } from "../../drawing";
import { adviser, keeper, Refusal, Stopped } from "../../engine/channel";
import type {
  Block,
  ComputerMove,
  CounselView,
  Forecast,
  GameView,
  Move,
  Order,
  Play,
  Played,
} from "../../engine/protocol";
import { complain, notice, notify } from "../../notices";
import { readGame, writeGame } from "../../store/games";
import { t } from "../../words";
import { type Draft, freshDraft, NO_DRAFT, placeOf, readDraft, removeDraftsUnless, writeDraft } from "./draft";

/** What came of a tap that the record does not show. */
export type Remark =
  { kind: "uncounted" | "not-held" | "die-undone" | "surplus-undone"; face: number } | { kind: "choice-undone" };

/** All that one tap does. */
export interface Change {
  orders?: Order[];
  draft?: Draft;
  remark?: Remark;
}

type Changer = (game: GameView, draft: Draft) => Change;

export class Table {
  readonly game = signal<GameView | null>(null);
  readonly draft = signal(NO_DRAFT);
  /** Counts the changes to the game, so that what was meant for an earlier state of it can be dropped. */
  readonly step = signal(0);
  readonly news = signal<string[]>([]);
  readonly remark = signal<Remark | null>(null);
  readonly verdict = signal<string | null>(null);
  /** The computer's moves that are in the record and have yet to be watched, the one on show first. */
  readonly unwatched = signal<ComputerMove[]>([]);
  /** Whether the record holds dice that the players have not seen. */
  readonly isAhead = computed(() => this.unwatched.value.length > 0 || this.draft.value.isInCup);
  private readonly advice = signal<CounselView | null>(null);
  /** The advice that is on the screen. */
  readonly counsel = computed(() => (this.isAhead.value ? null : this.advice.value));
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
    removeDraftsUnless((id) => readGame(id) !== null);
  }

  /** Rejects if the order is refused, and the game is then as it was. */
  attempt(order: Order): Promise<void> {
    return this.apply(() => ({ orders: [order] }));
  }

  send(order: Order): void {
    this.attempt(order).catch(complain);
  }

  /** Taps can come faster than the page is drawn, so each is read only when those before it are done. */
  change(changer: Changer): void {
    const step = this.step.peek();
    const done = this.apply(changer).catch(complain);
    drawAfter(done.then(() => (step === this.step.peek() ? undefined : this.advising)));
  }

  /** Makes a move with the dice that are on the screen, unless an earlier tap has changed them. */
  move(move: Move): void {
    const step = this.step.peek();
    this.apply(() => (step === this.step.peek() ? { orders: [move] } : {})).catch(complain);
  }

  /** Asks what changes nothing. */
  async consult(order: Order): Promise<Block[]> {
    const [step, play] = [this.step.peek(), { record: this.record, order }];
    if (order.kind === "history") return (await keeper.ask("play", play)).told.reply;
    const played = await adviser.ask("play", play, this.game.peek()?.sheet);
    if (step === this.step.peek() && played.counsel) {
      this.advice.value = played.counsel;
      this.keep({ ...this.draft.peek(), isHinted: true });
    }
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

  private apply(changer: Changer): Promise<void> {
    return this.inTurn(async () => {
      const game = this.game.peek();
      if (!game) return;
      const { orders = [], draft, remark = null } = changer(game, this.draft.peek());
      let last: { play: Play; played: Played } | undefined;
      for (const order of orders) {
        const play = { record: last?.played.record ?? this.record, order, hinted: this.draft.peek().isHinted };
        last = { play, played: await keeper.ask("play", play) };
      }
      if (this.isOvertaken()) {
        await this.load();
        return notify(t("page-other-tab"));
      }
      batch(() => {
        this.unwatched.value = [];
        if (last) this.take(last.play, last.played);
        if (draft) this.redraft(draft);
        // To the player it was one die that changed, whatever became of the roll.
        if (last && draft) this.news.value = [];
        this.remark.value = remark;
      });
    });
  }

  private take(play: Play, played: Played): void {
    notice.value = null;
    // A turn that is noted by its points leaves a lone player at the same place, but with no dice tapped.
    if (play.order?.kind === "write") this.draft.value = { ...this.draft.peek(), place: "" };
    this.store(played.record);
    this.show(played);
    this.advise({ ...play, outcome: played.record });
  }

  private async load(): Promise<void> {
    this.stored = readGame(this.id)?.record;
    if (typeof this.stored !== "string") {
      this.fault.value = t(this.stored === null ? "page-game-newer" : "page-game-missing");
      return;
    }
    try {
      const played = await keeper.ask("play", { record: this.stored });
      batch(() => {
        this.draft.value = readDraft(this.id);
        this.show(played);
      });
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

  private redraft(draft: Draft): void {
    const game = this.game.peek();
    if (game) this.keep({ ...draft, place: placeOf(game), entries: game.entries });
  }

  private keep(draft: Draft): void {
    this.draft.value = draft;
    writeDraft(this.id, draft);
  }

  private show({ record, game, told }: Played): void {
    const [before, draft] = [this.game.peek(), this.draft.peek()];
    const hasMovedOn = before ? game.entries > before.entries : !game.canUndo;
    const isNew = (move: ComputerMove): boolean => move.entry >= (before?.entries ?? Infinity);
    this.record = record;
    this.game.value = game;
    if (!draft.place || draft.place !== placeOf(game)) {
      this.redraft(freshDraft(game, draft, game.thrown && game.turn !== null && hasMovedOn));
    }
    this.unwatched.value = [...this.unwatched.peek(), ...game.computerMoves.filter(isNew)];
    this.step.value++;
    this.news.value = told.news;
    this.advice.value = null;
    this.fault.value = null;
    this.verdict.value = null;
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
      this.advice.value = played.counsel;
      this.forecast.value = played.forecast;
      this.wait.value = played.wait;
    });
  }
}
