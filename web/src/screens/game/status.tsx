// The words above the dice: whose turn it is, what has just happened, and Undo.

import type { JSX } from "preact";
import { adviser } from "../../engine/channel";
import { IconButton } from "../../parts/icon";
import { Solving } from "../../parts/waiting";
import { t } from "../../words";
import { isInDoubt, rollOf, surplusOf, tapsToAll } from "./draft";
import type { GameProps } from "./slips";
import type { Remark } from "./table";
import { canUndo, readAs, undo } from "./taps";

const REMARKS = {
  uncounted: "turn-uncounted",
  "not-held": "turn-not-held",
  "die-undone": "turn-die-undone",
  "surplus-undone": "turn-surplus-undone",
} as const;

function said(remark: Remark): string {
  return remark.kind === "choice-undone" ? t("turn-choice-undone") : t(REMARKS[remark.kind], { face: remark.face });
}

function prompt({ table, game: { turn, players, sheet } }: GameProps): string {
  const [watched, draft] = [table.unwatched.value[0], table.draft.value];
  const player = players[(watched ?? turn)?.seat ?? -1];
  if (!player) return t("turn-game-over");
  const { name } = player;
  if (player.computer || !turn) return t("page-computer-plays", { name });
  if (draft.isInCup) return t("turn-throw-prompt", { name });
  if (turn.rollsLeft !== null) return t("page-rolls-left", { name, rolls: turn.rollsLeft });
  if (turn.dice.length === 0) return t("page-tap-dice", { name });
  if (draft.isAll) return t("turn-tap-all-dice", { name, count: sheet.dice });
  return t("page-tap-new-dice", { name, count: sheet.dice - turn.dice.length });
}

/** What the player must know of the latest tap. */
function warning({ table, game }: GameProps): string | null {
  const [remark, draft, roll] = [table.remark.value, table.draft.value, rollOf(game)];
  if (remark) return said(remark);
  const surplus = roll && !isInDoubt(draft, roll) ? surplusOf(draft, roll) : [];
  if (surplus.length === 0) return table.verdict.value;
  const count = game.sheet.dice;
  return t("turn-surplus", { dice: surplus.join(" "), count, more: count - draft.taps.length });
}

/** What has just happened, or else what the advice is worth, or else what can be done. */
function remarks({ table, game }: GameProps, isWarned: boolean): string[] {
  const [{ turn, advice, sheet }, roll] = [game, rollOf(game)];
  const [watched, news, worth] = [table.unwatched.value[0], table.news.value, table.counsel.value?.sentences[1]];
  if (watched) return [watched.words];
  if (isWarned) return table.remark.value ? [] : news.slice(-1);
  if (news.length > 0) return news.slice(-2);
  const more = roll ? tapsToAll(table.draft.value, roll) : 0;
  if (more > 0) return [worth ?? [], t("turn-tap-on", { count: sheet.dice, more })].flat();
  if (worth) return [worth, t("turn-cost-key")];
  if (table.wait.value) return [table.wait.value];
  if (!turn || table.isAhead.value) return [];
  if (turn.rollsLeft !== null) return turn.rollsLeft > 0 && advice.guidance !== "on" ? [t("page-hold-help")] : [];
  if (turn.dice.length === 0) return [t("page-or-tap-box")];
  return [table.draft.value.isAll ? t("turn-held-too") : t("turn-or-all-dice", { count: sheet.dice })];
}

/** Spares a table with a late guest, or an empty chair, the way through a name's dialog in every round. */
function PassOn({ table, game: { turn, players } }: GameProps): JSX.Element | null {
  const [seat, { taps, isInCup }] = [turn?.passTo ?? null, table.draft.value];
  const isUnbegun = isInCup || (turn?.dice.length === 0 && turn.rollsLeft === null && taps.length === 0);
  if (seat === null || !isUnbegun || table.unwatched.value.length > 0) return null;
  return (
    <button type="button" class="small pass-on" onClick={() => table.send({ kind: "turn", seat })}>
      {t("turn-give")}
      <bdi>{players[seat]?.name}</bdi>
    </button>
  );
}

export function Status(props: GameProps): JSX.Element {
  const { table, game } = props;
  const [draft, warned, progress] = [table.draft.value, warning(props), adviser.progress.value];
  const isAfterHold = game.turn?.rollsLeft === null && game.turn.dice.length > 0;
  return (
    <div class="status">
      <span data-repeats>
        <IconButton
          icon="undo"
          label={t("page-undo")}
          disabled={!canUndo(game, draft)}
          onClick={() => table.change(undo)}
        />
      </span>
      <div class="words" role="status">
        <p class="prompt">{prompt(props)}</p>
        {/* In place of the remarks, since a row of its own would move the sheet's. */}
        {progress && !warned && <Solving progress={progress} />}
        {!progress && remarks(props, warned !== null).map((remark, at) => <p key={at}>{remark}</p>)}
        {warned && <p class="verdict">{warned}</p>}
        <p class="unseen">{table.counsel.value?.sentences[0]}</p>
      </div>
      {game.canRedo && <IconButton icon="redo" label={t("page-redo")} onClick={() => table.send({ kind: "redo" })} />}
      <PassOn {...props} />
      {isAfterHold && (
        <button
          type="button"
          class="small"
          aria-pressed={draft.isAll}
          onClick={() => table.change((now, tapped) => readAs(now, tapped, !tapped.isAll, true))}
        >
          {t("turn-all-dice", { count: game.sheet.dice }) || game.sheet.dice}
        </button>
      )}
    </div>
  );
}
