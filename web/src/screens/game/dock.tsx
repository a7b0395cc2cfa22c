// The bottom of the screen, where a turn is played with one thumb. It has three rows, which never trade places: the
// dice, what makes dice, and the button that makes a move. Each row's tap leaves that row with nothing more to record,
// and hands over to another.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { adviser, keeper } from "../../engine/channel";
import { enterGame } from "../../files";
import { complain } from "../../notices";
import { Dice } from "../../parts/die";
import { Icon, IconButton } from "../../parts/icon";
import { StoppedNote } from "../../parts/waiting";
import { link } from "../../route";
import { readGame } from "../../store/games";
import { MoveButton } from "../../table/chooser";
import { Keypad, marks, PartRoll, Tray } from "../../table/dice";
import { useDockFocus, useKeys } from "../../table/keys";
import { t } from "../../words";
import { isInDoubt, rollOf, tapsToAll } from "./draft";
import type { GameProps } from "./slips";
import { Status } from "./status";
import { readAs, selectionAt, takeBackDie, tapDie, undo } from "./taps";

/** How long each of a computer's moves is shown. */
const WATCH_MS = 1600;

function hasDoubt({ table, game }: GameProps): boolean {
  const roll = rollOf(game);
  return roll !== null && isInDoubt(table.draft.value, roll);
}

/** The two rolls that the taps may mean. */
function Readings({ table, game }: GameProps): JSX.Element {
  const reading = (isAll: boolean, words: string, dice: number[]): JSX.Element => (
    <button type="button" class="quiet" onClick={() => table.change((now, draft) => readAs(now, draft, isAll))}>
      {words}
      <Dice faces={dice.toSorted()} />
    </button>
  );
  return (
    <div class="tray readings">
      {reading(false, t("turn-new-dice"), game.turn?.dice ?? [])}
      {reading(true, t("turn-all-dice", { count: game.sheet.dice }), table.draft.value.taps)}
    </div>
  );
}

function DiceRow(props: GameProps): JSX.Element | null {
  const { table, game } = props;
  const [{ turn, sheet, thrown }, draft, watched] = [game, table.draft.value, table.unwatched.value[0]];
  if (watched) return <Tray key={watched.entry} dice={watched.dice} held={marks(watched.dice, watched.held)} thrown />;
  if (!turn) return null;
  if (hasDoubt(props)) return <Readings {...props} />;
  const selection = selectionAt(table, game);
  if (selection) {
    const onToggle = turn.rollsLeft ? selection.toggle : undefined;
    return <Tray dice={turn.dice} held={selection.held} thrown={thrown} onToggle={onToggle} />;
  }
  if (turn.rollsLeft !== null) return <PartRoll count={sheet.dice} held={turn.heldBefore ?? []} tapped={[]} />;
  return <PartRoll count={sheet.dice} held={draft.isAll ? [] : turn.dice} tapped={draft.taps} />;
}

function Ending({ table }: GameProps): JSX.Element {
  const again = async (): Promise<void> => {
    const seed = Math.floor(Math.random() * 1e9);
    enterGame(await keeper.ask("play_again", { record: readGame(table.id)?.record ?? "", seed }));
  };
  return (
    <div class="buttons">
      <a class="primary" href={link("review", { id: table.id })}>
        <Icon name="trend" />
        {t("page-review")}
      </a>
      <button type="button" class="quiet" onClick={() => again().catch(complain)}>
        {t("page-play-again")}
      </button>
    </div>
  );
}

function ThrowRow({ table, game }: GameProps): JSX.Element {
  const isWatching = table.unwatched.value.length > 0;
  useDockFocus();
  if (!game.thrown) {
    const onAdd = (face: number): void => table.change((now, draft) => tapDie(now, draft, face));
    const roll = rollOf(game);
    const takesDice = roll !== null && (game.turn?.rollsLeft === null || tapsToAll(table.draft.value, roll) > 0);
    return <Keypad isIdle={isWatching || !takesDice} onAdd={onAdd} />;
  }
  const isDue = table.draft.value.isInCup && !isWatching && !game.players[game.turn?.seat ?? -1]?.computer;
  return (
    <div class="cup">
      <button
        type="button"
        class={isDue ? "primary" : "quiet"}
        disabled={!isDue}
        onClick={() => table.change((_, draft) => ({ draft: { ...draft, isInCup: false } }))}
      >
        {t("turn-throw")}
      </button>
    </div>
  );
}

function Action(props: GameProps): JSX.Element {
  const { table, game } = props;
  const [selection, counsel] = [selectionAt(table, game), table.counsel.value];
  // Each row is drawn by itself when its signals change, so each that has a large button looks after the focus.
  useDockFocus();
  if (table.unwatched.value.length > 0) {
    return (
      <button type="button" class="primary own skip" onClick={() => (table.unwatched.value = [])}>
        {t("turn-skip")}
      </button>
    );
  }
  if (hasDoubt(props)) return <p class="placeholder asking">{t("turn-which-dice")}</p>;
  if (!selection) return <p class="placeholder">{t("turn-dice-first")}</p>;
  const isDue = game.advice.guidance === "on" && table.thinking.value && !table.wait.value;
  const waits = isDue && !counsel && !selection.isOwn;
  return <MoveButton counsel={counsel} selection={selection} waits={waits} onMove={(move) => table.move(move)} />;
}

function ActionRow(props: GameProps): JSX.Element {
  const { table, game, open } = props;
  const [selection, counsel, { guidance }] = [selectionAt(table, game), table.counsel.value, game.advice];
  const canAsk = !table.stopped.value && !table.wait.value && !adviser.progress.value;
  const isHint = guidance === "coach" && selection !== null && !counsel;
  const ask = (): void => {
    if (isHint) table.consult({ kind: "hint" }).catch(complain);
    else open({ kind: "why", rival: selection?.isOwn ? selection.move : undefined });
  };
  return (
    <div class="actions">
      <Action {...props} />
      {guidance !== "off" && (
        <>
          <span class="narrow-only">
            <IconButton
              icon="list"
              label={t("page-options")}
              disabled={!counsel}
              onClick={() => open({ kind: "options" })}
            />
          </span>
          <button type="button" class="side" disabled={!canAsk || !(selection || table.verdict.value)} onClick={ask}>
            {t(isHint ? "page-hint" : "page-why")}
          </button>
        </>
      )}
    </div>
  );
}

function Stopped({ table }: GameProps): JSX.Element | null {
  if (!table.stopped.value) return null;
  return <StoppedNote note={t("page-stopped")} action={t("page-solve")} onRetry={() => table.solve()} />;
}

export function Dock(props: GameProps): JSX.Element {
  const { table, game } = props;
  const unwatched = table.unwatched.value;
  useKeys((key) => {
    const changer = key === "Backspace" ? takeBackDie : key.toLowerCase() === "u" ? undo : null;
    if (changer) table.change(changer);
    return changer !== null;
  });
  useEffect(() => {
    if (unwatched.length === 0) return;
    const timer = setTimeout(() => (table.unwatched.value = table.unwatched.peek().slice(1)), WATCH_MS);
    return () => clearTimeout(timer);
  }, [unwatched[0]]);
  useDockFocus();
  const step = `${table.step.value}${table.draft.value.isInCup ? " in the cup" : ""}`;
  return (
    <section class="dock turn" aria-label={t("page-dice")} aria-busy={table.thinking.value} data-step={step}>
      <Stopped {...props} />
      <Status {...props} />
      {game.turn || unwatched.length > 0 ? (
        <>
          <DiceRow {...props} />
          <ThrowRow {...props} />
          <ActionRow {...props} />
        </>
      ) : (
        <>
          <Ending {...props} />
          <p class="result" role="status">
            {game.result}
          </p>
        </>
      )}
    </section>
  );
}
