// The sheet of a game, with a column for each player.

import type { JSX } from "preact";
import type { GameView, PlayerView, RowView } from "../../engine/protocol";
import { Icon, IconButton } from "../../parts/icon";
import { FilledCell, OpenCell } from "../../table/cells";
import { type Footnote, type SheetColumn, SheetTable } from "../../table/sheet";
import { t } from "../../words";
import type { GameProps } from "./slips";
import type { Table } from "./table";

function Head({ player, toPlay, won }: { player: PlayerView; toPlay: boolean; won: boolean }): JSX.Element {
  const state = (toPlay && t("page-to-play")) || (player.left && t("page-has-left")) || (won && t("page-winner"));
  return (
    <>
      {won ? <Icon name="crown" /> : player.computer && <Icon name="computer" />}
      <bdi class="name" title={player.name}>
        {player.name}
      </bdi>
      {state && <span class="unseen">, {state}</span>}
    </>
  );
}

function footnotes(table: Table, game: GameView): Footnote[] {
  if (!game.turn || game.advice.guidance === "off") return [];
  const forecast = table.forecast.value;
  const expected = { label: t("page-row-expected"), cells: forecast?.expected ?? [], optional: true };
  const chances = { label: t("page-row-chance"), cells: forecast?.chances ?? [] };
  return game.advice.goal === "win" && game.players.length > 1 ? [expected, chances] : [expected];
}

export function Scores({ table, game, open }: GameProps): JSX.Element {
  const { turn } = game;
  const counsel = table.counsel.value;

  const column = (player: PlayerView, seat: number): SheetColumn => {
    const active = turn?.seat === seat;
    const box = (row: RowView, points: number | null): JSX.Element | null => {
      if (points !== null) {
        return (
          <FilledCell name={player.name} row={row} points={points} onTap={() => open({ kind: "fix", seat, row })} />
        );
      }
      const earned = active && !player.computer ? turn.boxes[row.id] : undefined;
      if (earned === undefined) return null;
      const onTap = (): void =>
        earned === null ? open({ kind: "write", row }) : table.send({ kind: "write", id: row.id });
      return <OpenCell row={row} points={earned} counsel={counsel} onTap={onTap} />;
    };
    const won = !turn && player.leads && game.players.length > 1;
    return {
      head: <Head player={player} toPlay={active} won={won} />,
      column: player.column,
      active,
      faded: player.left,
      box,
      onSaved: () => open({ kind: "saved", seat }),
    };
  };

  const corner = (
    <div>
      <IconButton icon="menu" label={t("page-menu")} onClick={() => open({ kind: "menu" })} />
      {turn && (
        <span class="round-count">
          <span aria-hidden="true">{`${turn.round}/${turn.rounds}`}</span>
          <span class="unseen">{t("page-round", { round: turn.round, rounds: turn.rounds })}</span>
        </span>
      )}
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
