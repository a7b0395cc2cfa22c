// The dialogs that enter a box by its points, and that mend the sheet.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameView, Order, RowView } from "../../engine/protocol";
import { Select, Switch } from "../../parts/fields";
import { Icon } from "../../parts/icon";
import { PointsPad } from "../../table/points";
import { t } from "../../words";

interface Props {
  game: GameView;
  seat: number;
  send(order: Order): void;
}

type BoxProps = Props & { row: RowView };

function pointsIn({ sheet, players }: GameView, seat: number, id: string): number | null {
  return players[seat]?.column.cells[sheet.rows.findIndex((row) => row.id === id)] ?? null;
}

/** A further Yahtzee earns its bonus only while the first one's box holds points. */
function mayEarnExtra(game: GameView, seat: number, id: string): boolean {
  return game.extraBonus > 0 && id !== "yatzy" && Boolean(pointsIn(game, seat, "yatzy"));
}

function useExtra({ game, seat, row }: BoxProps): [number, JSX.Element | false] {
  const [hasExtra, setExtra] = useState(game.players[seat]?.extras.includes(row.id) ?? false);
  const field = mayEarnExtra(game, seat, row.id) && (
    <Switch label={t("turn-with-extra", { points: game.extraBonus })} value={hasExtra} onChange={setExtra} />
  );
  return [hasExtra && field ? game.extraBonus : 0, field];
}

export function ByPoints(props: BoxProps): JSX.Element {
  const { row, send } = props;
  const [extra, field] = useExtra(props);
  return (
    <>
      {field}
      <PointsPad points={row.points} onPick={(points) => send({ kind: "write", id: row.id, points, extra })} />
    </>
  );
}

export function Correction(props: BoxProps): JSX.Element {
  const { game, seat, row, send } = props;
  const [right, setRight] = useState(row);
  const [extra, field] = useExtra(props);
  // The engine keeps a bonus that the box has wherever the new points allow it, and else drops it.
  const hadExtra = game.players[seat]?.extras.includes(row.id) ?? false;
  const isSame = (points: number): boolean => right.id === row.id && points === pointsIn(game, seat, row.id);
  const fix = (points: number): void =>
    send({ kind: "fix", seat, wrong: row.id, right: right.id, points, extra: hadExtra && !isSame(points) ? 0 : extra });
  const isOpen = (each: RowView): boolean => each.kind === "box" && pointsIn(game, seat, each.id) === null;
  const boxes = game.sheet.rows.filter((each) => each.id === row.id || isOpen(each));
  const others = [...game.players.entries()].filter(([to, { left }]) => !left && pointsIn(game, to, row.id) === null);
  return (
    <>
      {boxes.length > 1 && (
        <Select
          label={t("page-wrong-box")}
          value={right.id}
          choices={boxes.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(id) => setRight(boxes.find((each) => each.id === id) ?? row)}
        />
      )}
      {field}
      <PointsPad points={right.points} current={pointsIn(game, seat, right.id)} onPick={fix} />
      {others.length > 0 && (
        <fieldset>
          <legend>{t("turn-move-to")}</legend>
          <div class="buttons">
            {others.map(([to, { name }]) => (
              <button key={to} type="button" class="quiet" onClick={() => send({ kind: "move", seat, id: row.id, to })}>
                <bdi>{name}</bdi>
              </button>
            ))}
          </div>
        </fieldset>
      )}
      <button type="button" class="quiet danger" onClick={() => send({ kind: "clear", seat, id: row.id })}>
        <Icon name="trash" />
        {t("turn-clear")}
      </button>
    </>
  );
}

/** An extra bonus belongs to the turn that earned it, so it is noted on that turn's box. */
export function Extras({ game, seat, send }: Props): JSX.Element {
  const boxes = game.sheet.rows.flatMap(({ id, name, kind }) => {
    const points = pointsIn(game, seat, id);
    return kind === "box" && points !== null && mayEarnExtra(game, seat, id) ? [{ id, name, points }] : [];
  });
  return (
    <>
      <p>{t(boxes.length > 0 ? "turn-extra-help" : "turn-extra-none")}</p>
      <div>
        {boxes.map(({ id, name, points }) => (
          <Switch
            key={id}
            label={`${name}: ${points}`}
            value={game.players[seat]?.extras.includes(id) ?? false}
            onChange={(has) =>
              send({ kind: "fix", seat, wrong: id, right: id, points, extra: has ? game.extraBonus : 0 })
            }
          />
        ))}
      </div>
    </>
  );
}

/** What a tap on a name offers. */
export function Seat({ game, seat, send, onLeave }: Props & { onLeave(): void }): JSX.Element {
  const { name = "", left } = game.players[seat] ?? {};
  if (!game.turn) return <p>{t("turn-game-over")}</p>;
  if (left) {
    return (
      <button type="button" class="primary" onClick={() => send({ kind: "join", name })}>
        {t("page-come-back")}
      </button>
    );
  }
  const isToPlay = game.turn.seat === seat;
  return (
    <>
      <p>{t(isToPlay ? "turn-has-turn" : "turn-give-help", { name })}</p>
      {!isToPlay && (
        <button type="button" class="primary" onClick={() => send({ kind: "turn", seat })}>
          {t("turn-give")}
        </button>
      )}
      {canLeave(game) && (
        <button type="button" class="quiet" onClick={onLeave}>
          {t("page-leave")}
        </button>
      )}
    </>
  );
}

/** Leaving a finished game would change who won it. */
export function canLeave({ turn, players }: GameView): boolean {
  return turn !== null && players.filter((player) => !player.left).length > 1;
}

export function Leaving({ game, seat, send, onCancel }: Props & { onCancel(): void }): JSX.Element {
  return (
    <>
      <p>{t("turn-leave-question", { name: game.players[seat]?.name ?? "" })}</p>
      <div class="buttons">
        <button type="button" class="quiet" onClick={onCancel}>
          {t("page-cancel")}
        </button>
        <button type="button" class="quiet danger" onClick={() => send({ kind: "leave", seat })}>
          {t("page-leave")}
        </button>
      </div>
    </>
  );
}
