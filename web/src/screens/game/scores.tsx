// The sheet of a game, with a column for each player.

import type { JSX } from "preact";
import type { GameView, PlayerView, RowView } from "../../engine/protocol";
import { Icon, IconButton } from "../../parts/icon";
import { FilledCell, OpenCell } from "../../table/cells";
import { type Footnote, type SheetColumn, SheetTable } from "../../table/sheet";
import { t } from "../../words";
import type { GameProps } from "./slips";
import type { Table } from "./table";
import { selectionAt } from "./taps";

interface HeadProps {
  player: PlayerView;
  toPlay: boolean;
  won: boolean;
  onTap(): void;
}

/** In letters of the usual width. */
function widthOf(word: string): number {
  return word.length + (word.match(/[mw\p{Lu}]/gu)?.length ?? 0) / 3;
}

function Head({ player, toPlay, won, onTap }: HeadProps): JSX.Element {
  const state = (toPlay && t("page-to-play")) || (player.left && t("page-has-left")) || (won && t("page-winner"));
  const letters = Math.max(...player.name.split(" ").map(widthOf), widthOf(player.name) / 2);
  return (
    <button
      type="button"
      class="player"
      style={{ "--letters": letters, "--largest": player.name.length > 10 ? "0.95rem" : "1em" }}
      onClick={onTap}
    >
      {won ? <Icon name="crown" /> : player.computer && !toPlay && <Icon name="computer" />}
      <bdi class="name" title={player.name}>
        {player.name}
      </bdi>
      {state && <span class="unseen">, {state}</span>}
    </button>
  );
}

function footnotes(table: Table, game: GameView): Footnote[] {
  if (!game.turn || game.advice.guidance === "off") return [];
  const forecast = table.isAhead.value ? null : table.forecast.value;
  const expected = { label: t("page-row-expected"), cells: forecast?.expected ?? [], optional: true };
  const isTooEarly = Boolean(forecast?.note ?? table.wait.value);
  const chances = {
    label: t("page-row-chance"),
    cells: forecast?.chances ?? (isTooEarly ? game.players.map(() => "–") : []),
  };
  return game.advice.goal === "win" && game.players.length > 1 ? [expected, chances] : [expected];
}

export function Scores({ table, game, open }: GameProps): JSX.Element {
  const { turn } = game;
  const [counsel, selection, unwatched] = [table.counsel.value, selectionAt(table, game), table.unwatched.value];
  const toPlay = (unwatched[0] ?? turn)?.seat;
  const latest = unwatched.length > 0 ? unwatched[0] : game.written;

  const column = (player: PlayerView, seat: number): SheetColumn => {
    const toCome = unwatched.slice(1).filter((move) => move.seat === seat);
    const box = (row: RowView, points: number | null): JSX.Element | null => {
      const { id, name } = row;
      if (toCome.some((move) => move.id === id)) return null;
      if (points !== null) {
        const [isLatest, onTap] = [latest?.seat === seat && latest.id === id, () => open({ kind: "fix", seat, row })];
        return <FilledCell name={player.name} row={row} points={points} isLatest={isLatest} onTap={onTap} />;
      }
      const earned = turn?.seat === seat && !player.computer && !table.isAhead.value ? turn.boxes[id] : undefined;
      if (earned === undefined) return null;
      const onTap = (): void =>
        earned === null ? open({ kind: "write", row }) : selection?.choose({ id, name, points: earned });
      const isChosen = selection ? selection.box?.id === id : undefined;
      return <OpenCell row={row} points={earned} counsel={counsel} isChosen={isChosen} onTap={onTap} />;
    };
    const won = toPlay === undefined && player.leads && game.players.length > 1;
    return {
      head: <Head player={player} toPlay={toPlay === seat} won={won} onTap={() => open({ kind: "seat", seat })} />,
      column: player.column,
      active: toPlay === seat,
      faded: player.left,
      hidesSums: toCome.length > 0,
      box,
      onSaved: () => open({ kind: "saved", seat }),
      onExtra: () => open({ kind: "extras", seat }),
    };
  };

  const corner = (
    <div>
      <IconButton icon="menu" label={t("page-menu")} onClick={() => open({ kind: "menu" })} />
      {turn && <span class="round-count">{t("page-round", { round: turn.round, rounds: turn.rounds })}</span>}
    </div>
  );
  return (
    <SheetTable
      sheet={game.sheet}
      corner={corner}
      columns={game.players.map(column)}
      footnotes={footnotes(table, game)}
    />
  );
}
