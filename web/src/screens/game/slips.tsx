// The dialogs of a game.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameView, Move, Order, RowView } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { Blocks } from "../../parts/blocks";
import { Dialog } from "../../parts/dialog";
import { Fault, Waiting } from "../../parts/waiting";
import type { BoxChoice } from "../../table/chooser";
import { marks } from "../../table/faces";
import { Options } from "../../table/options";
import { PointsPad, upTo } from "../../table/points";
import { t } from "../../words";
import { ByPoints, Correction, Extras, Leaving, Seat } from "./eraser";
import { Menu } from "./menu";
import type { Table } from "./table";
import { selectionAt } from "./taps";

export type Slip =
  | { kind: "menu" | "options" | "history" }
  | { kind: "why"; rival?: Move }
  | { kind: "write"; row: RowView }
  | { kind: "fix"; seat: number; row: RowView }
  | { kind: "saved" | "extras" | "seat" | "leave"; seat: number };

export interface GameProps {
  table: Table;
  game: GameView;
  open(slip: Slip | null): void;
}

function Reply({ table, order }: { table: Table; order: Order }): JSX.Element {
  const outcome = useReply(order, () => table.consult(order));
  return outcome.reply ? <Blocks blocks={outcome.reply} /> : <Waiting outcome={outcome} />;
}

/** Every entry so far. */
export function History({ table }: { table: Table }): JSX.Element {
  const outcome = useReply(table.step.value, () => table.consult({ kind: "history" }));
  return <Blocks blocks={outcome.reply ?? []} />;
}

/** Chooses a move from the list of them, for the large button to make. */
export function chooseMove({ table, game }: GameProps, move: Move): void {
  const dice = game.turn?.dice ?? [];
  const box = (id: string): BoxChoice => ({ id, name: id, points: game.turn?.boxes[id] ?? 0 });
  selectionAt(table, game)?.choose(move.kind === "keep" ? marks(dice, move.dice) : box(move.id));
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
    <>
      <Dialog title={title} onClose={close}>
        {content}
      </Dialog>
      {/* On a slip of its own, so that it moves no button under the finger. */}
      {cause && (
        <Dialog title={title} onClose={() => setCause(null)}>
          <Fault cause={cause} />
        </Dialog>
      )}
    </>
  );
  const counsel = table.counsel.value;
  const choose = (move: Move): void => {
    chooseMove(props, move);
    close();
  };

  switch (slip.kind) {
    case "menu":
      return dialog(game.sheet.name, <Menu {...props} />);
    case "options":
      return dialog(t("page-options"), counsel && <Options counsel={counsel} onMove={choose} />);
    case "history":
      return dialog(t("page-history"), <History table={table} />);
    case "why":
      return dialog(t("page-why"), <Reply table={table} order={slip} />);
    case "write":
      return dialog(
        `${name(game.turn?.seat)} · ${slip.row.name}`,
        <ByPoints game={game} seat={game.turn?.seat ?? 0} row={slip.row} send={send} />,
      );
    case "fix":
      return dialog(`${name(slip.seat)} · ${slip.row.name}`, <Correction game={game} {...slip} send={send} />);
    case "extras":
      return dialog(
        `${name(slip.seat)} · ${game.sheet.rows.find((row) => row.kind === "extra")?.name}`,
        <Extras game={game} seat={slip.seat} send={send} />,
      );
    case "seat": {
      const onLeave = (): void => open({ kind: "leave", seat: slip.seat });
      return dialog(name(slip.seat), <Seat game={game} seat={slip.seat} send={send} onLeave={onLeave} />);
    }
    case "leave":
      return dialog(name(slip.seat), <Leaving game={game} seat={slip.seat} send={send} onCancel={close} />);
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
