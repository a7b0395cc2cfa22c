// The dialogs of a game.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameView, Move, Order, RowView } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { Blocks } from "../../parts/blocks";
import { Dialog } from "../../parts/dialog";
import { Select } from "../../parts/fields";
import { Fault, Waiting } from "../../parts/waiting";
import { Options } from "../../table/options";
import { PointsPad, upTo } from "../../table/points";
import { t } from "../../words";
import { Menu } from "./menu";
import type { Table } from "./table";

export type Slip =
  | { kind: "menu" | "options" | "history" }
  | { kind: "why"; rival?: Move }
  | { kind: "write"; row: RowView }
  | { kind: "fix"; seat: number; row: RowView }
  | { kind: "saved"; seat: number };

export interface GameProps {
  table: Table;
  game: GameView;
  open(slip: Slip | null): void;
}

function Reply({ table, order }: { table: Table; order: Order }): JSX.Element {
  const outcome = useReply(order, () => table.consult(order));
  return outcome.reply ? <Blocks blocks={outcome.reply} /> : <Waiting outcome={outcome} />;
}

function Correction({
  game,
  seat,
  row,
  send,
}: {
  game: GameView;
  seat: number;
  row: RowView;
  send(order: Order): void;
}) {
  const [right, setRight] = useState(row);
  const { rows } = game.sheet;
  const cells = game.players[seat]?.column.cells ?? [];
  const boxes = rows.filter((each, at) => each.id === row.id || (each.kind === "box" && cells[at] === null));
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
      <PointsPad
        points={right.points}
        current={cells[rows.findIndex((each) => each.id === right.id)]}
        onPick={(points) => send({ kind: "fix", seat, wrong: row.id, right: right.id, points })}
      />
    </>
  );
}

function mostSaved({ sheet, players }: GameView, seat: number): number {
  const cells = players[seat]?.column.cells ?? [];
  return (sheet.rolls - 1) * sheet.rows.filter((row, at) => row.kind === "box" && cells[at] !== null).length;
}

export function Slips({ slip, ...props }: GameProps & { slip: Slip }): JSX.Element | null {
  const { table, game, open } = props;
  const [cause, setCause] = useState<string | null>(null);
  const close = (): void => open(null);
  const send = (order: Order): void => void table.attempt(order).then(close, (error) => setCause(error.message));
  const name = (seat = 0): string => game.players[seat]?.name ?? "";
  const dialog = (title: string, content: JSX.Element | null): JSX.Element => (
    <Dialog title={title} onClose={close}>
      {content}
      {cause && <Fault cause={cause} />}
    </Dialog>
  );
  const counsel = table.counsel.value;

  switch (slip.kind) {
    case "menu":
      return dialog(game.sheet.name, <Menu {...props} />);
    case "options":
      return dialog(t("page-options"), counsel && <Options counsel={counsel} onMove={send} />);
    case "history":
      return dialog(t("page-history"), <Reply table={table} order={{ kind: "history" }} />);
    case "why":
      return dialog(t("page-why"), <Reply table={table} order={slip} />);
    case "write":
      return dialog(
        `${name(game.turn?.seat)} · ${slip.row.name}`,
        <PointsPad points={slip.row.points} onPick={(points) => send({ kind: "write", id: slip.row.id, points })} />,
      );
    case "fix":
      return dialog(`${name(slip.seat)} · ${slip.row.name}`, <Correction game={game} {...slip} send={send} />);
    case "saved":
      return dialog(
        name(slip.seat),
        <PointsPad
          label={t("page-row-saved")}
          points={upTo(mostSaved(game, slip.seat))}
          current={game.players[slip.seat]?.column.saved}
          onPick={(rolls) => send({ kind: "saved", seat: slip.seat, rolls })}
        />,
      );
  }
}
