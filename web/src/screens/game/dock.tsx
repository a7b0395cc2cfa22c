// The bottom of the screen, where a turn is played with one thumb.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { adviser } from "../../engine/channel";
import type { GameView, TurnView } from "../../engine/protocol";
import { complain } from "../../notices";
import { Icon, IconButton } from "../../parts/icon";
import { Solving, StoppedNote } from "../../parts/waiting";
import { link } from "../../route";
import { Chooser, useSelection } from "../../table/chooser";
import { DiceEntry, Tray } from "../../table/dice";
import { useDockFocus, useKeys } from "../../table/keys";
import { t } from "../../words";
import type { GameProps } from "./slips";

type TurnProps = GameProps & { turn: TurnView };

function Throw({ table, game, turn }: TurnProps): JSX.Element {
  // Taps can come faster than the page is drawn.
  const tapped = useRef<number[]>([]);
  const [shown, setShown] = useState<number[]>([]);
  const due = game.sheet.dice - turn.dice.length;
  const set = (dice: number[]): void => {
    if (dice.length > due) return;
    tapped.current = dice;
    setShown(dice);
    if (dice.length === due) table.send({ kind: "dice", dice });
  };
  return (
    <DiceEntry
      count={game.sheet.dice}
      held={turn.dice}
      tapped={shown}
      onAdd={(face) => set([...tapped.current, face])}
      onRemove={(at) => tapped.current.length < due && set(tapped.current.filter((_, each) => each !== at))}
    />
  );
}

function Decide({ table, game, turn, open }: TurnProps): JSX.Element {
  const counsel = table.counsel.value;
  const canRoll = turn.rollsLeft !== 0;
  const selection = useSelection(turn.dice, canRoll, counsel);
  const { guidance } = game.advice;
  const canAsk = guidance !== "off" && !table.stopped.value && !table.wait.value && !adviser.progress.value;
  const isDue = guidance === "on" && canAsk && !counsel && !selection.isOwn && table.thinking.value;
  const rival = selection.isOwn ? selection.move : undefined;
  return (
    <Chooser
      dice={turn.dice}
      canRoll={canRoll}
      thrown={game.thrown}
      counsel={counsel}
      selection={selection}
      waits={isDue}
      onMove={(move) => table.send(move)}
    >
      {canAsk && guidance === "coach" && !counsel && (
        <button type="button" class="side" onClick={() => table.consult({ kind: "hint" }).catch(complain)}>
          {t("page-hint")}
        </button>
      )}
      {canAsk && (counsel || guidance === "on") && (
        <button type="button" class="side" onClick={() => open({ kind: "why", rival })}>
          {t("page-why")}
        </button>
      )}
    </Chooser>
  );
}

function Ending({ table }: GameProps): JSX.Element {
  return (
    <div class="actions">
      <a class="primary" href={link("review", { id: table.id })}>
        <Icon name="trend" />
        {t("page-review")}
      </a>
      <a class="side" href={link("new")}>
        {t("page-play-again")}
      </a>
    </div>
  );
}

function prompt({ turn, players, sheet, result }: GameView): string {
  if (!turn) return result ?? "";
  const { name = "", computer } = players[turn.seat] ?? {};
  if (computer) return t("page-computer-plays", { name });
  if (turn.rollsLeft !== null) return t("page-rolls-left", { name, rolls: turn.rollsLeft });
  if (turn.dice.length === 0) return t("page-tap-dice", { name });
  return t("page-tap-new-dice", { name, count: sheet.dice - turn.dice.length });
}

/** What has just happened, or else what the advice is worth, or else what can be done. */
function remarks({ table, game }: GameProps): string[] {
  const [news, worth] = [table.news.value, table.counsel.value?.sentences[1]];
  if (news.length > 0) return news.slice(-2);
  if (worth) return [worth];
  if (table.wait.value) return [table.wait.value];
  if (game.turn?.rollsLeft === null) return game.turn.dice.length === 0 ? [t("page-or-tap-box")] : [];
  return game.turn?.rollsLeft && game.advice.guidance !== "on" ? [t("page-hold-help")] : [];
}

function Status(props: GameProps): JSX.Element {
  const { table, game, open } = props;
  const [verdict, counsel] = [table.verdict.value, table.counsel.value];
  return (
    <div class="status">
      <IconButton
        icon="undo"
        label={t("page-undo")}
        disabled={!game.canUndo}
        onClick={() => table.send({ kind: "undo" })}
      />
      <div class="words" role="status">
        <p class={game.turn ? "prompt" : "prompt result"}>{prompt(game)}</p>
        {verdict && <p class="verdict">{verdict}</p>}
        {!verdict && game.turn && remarks(props).map((remark) => <p key={remark}>{remark}</p>)}
        <p class="unseen">{counsel?.sentences[0]}</p>
      </div>
      {verdict && game.turn?.rollsLeft === null && (
        <button type="button" class="small" onClick={() => open({ kind: "why" })}>
          {t("page-why")}
        </button>
      )}
      {game.canRedo && <IconButton icon="redo" label={t("page-redo")} onClick={() => table.send({ kind: "redo" })} />}
      {counsel && (
        <span class="narrow-only">
          <IconButton icon="list" label={t("page-options")} onClick={() => open({ kind: "options" })} />
        </span>
      )}
    </div>
  );
}

function Play(props: GameProps): JSX.Element {
  const { turn, players } = props.game;
  if (!turn) return <Ending {...props} />;
  if (players[turn.seat]?.computer) {
    return (
      <>
        <Tray dice={turn.dice} held={[]} />
        <div class="actions" />
      </>
    );
  }
  return turn.rollsLeft === null ? <Throw {...props} turn={turn} /> : <Decide {...props} turn={turn} />;
}

function Solver({ table }: GameProps): JSX.Element | null {
  const progress = adviser.progress.value;
  if (progress) return <Solving progress={progress} />;
  if (!table.stopped.value) return null;
  return <StoppedNote note={t("page-stopped")} action={t("page-solve")} onRetry={() => table.solve()} />;
}

export function Dock(props: GameProps): JSX.Element {
  const { table, game } = props;
  useKeys((key) => {
    if (key.toLowerCase() !== "u" || !game.canUndo) return false;
    table.send({ kind: "undo" });
    return true;
  });
  useDockFocus();
  return (
    <section class="dock" aria-label={t("page-dice")} aria-busy={table.thinking.value} data-step={table.step.value}>
      <Solver {...props} />
      <Status {...props} />
      <Play key={table.step.value} {...props} />
    </section>
  );
}
