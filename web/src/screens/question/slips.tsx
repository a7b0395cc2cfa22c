// The dialogs of the quick question.

import type { JSX } from "preact";
import { adviser, keeper } from "../../engine/channel";
import type { CounselView, PositionView, RowView, Side } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { complain } from "../../notices";
import { Dialog } from "../../parts/dialog";
import { Waiting } from "../../parts/waiting";
import { link, replace, route } from "../../route";
import { Options } from "../../table/options";
import { PointsPad, upTo } from "../../table/points";
import { t } from "../../words";
import { changed, listing, positionOf, withOpponents } from "./query";
import { Settings } from "./settings";
import { ShareLink } from "./share";

interface BoxSlip {
  kind: "box";
  row: RowView;
  side: Side;
  /** Whose box it is, from 0, unless it is the player's own. */
  opponent?: number;
}

export type Slip = { kind: "settings" | "share" | "options" | "why" | "saved" } | BoxSlip;

interface Props {
  slip: Slip;
  view: PositionView;
  query: URLSearchParams;
  counsel: CounselView | null;
  onClose(): void;
}

/** Changes the question. */
export function amend(changes: Record<string, string>): void {
  replace(link("ask", changed(route.peek().query, changes)));
}

function Box({ view, query, row, side, opponent, onClose }: Props & BoxSlip): JSX.Element {
  const current = side.column.cells[view.sheet.rows.findIndex(({ id }) => id === row.id)];
  const fill = async (points?: number): Promise<void> => {
    const after = await keeper.ask("refill", { position: positionOf(query), opponent, id: row.id, points });
    if (after && opponent !== undefined) {
      replace(link("ask", withOpponents(query, query.getAll("opponent").with(opponent, after.filled))));
    } else if (after) {
      amend({ ...listing(after.filled), upper: `${after.upper ?? ""}`, total: `${after.total ?? ""}` });
    }
    onClose();
  };
  return (
    <>
      <PointsPad points={row.points} current={current} onPick={(points) => fill(points).catch(complain)} />
      {side.filled.includes(row.id) && (
        <button type="button" class="quiet" onClick={() => fill().catch(complain)}>
          {t("page-clear-box")}
        </button>
      )}
    </>
  );
}

function Why({ view, query }: Props): JSX.Element {
  const position = positionOf(query);
  const outcome = useReply(position, () => adviser.ask("why", position, view.sheet));
  return (
    <>
      <Waiting outcome={outcome} />
      {outcome.reply?.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </>
  );
}

export function Slips(props: Props): JSX.Element {
  const { slip, view, counsel, onClose } = props;
  const dialog = (title: string, content: JSX.Element | null): JSX.Element => (
    <Dialog title={title} onClose={onClose}>
      {content}
    </Dialog>
  );
  const setSaved = (rolls: number): void => {
    amend({ saved: String(rolls) });
    onClose();
  };
  switch (slip.kind) {
    case "box":
      return dialog(slip.row.name, <Box {...props} {...slip} />);
    case "settings":
      return dialog(t("page-question-settings"), <Settings {...props} />);
    case "share":
      return dialog(t("page-share"), <ShareLink url={location.href} onShared={onClose} />);
    case "options":
      return dialog(t("page-options"), counsel && <Options counsel={counsel} />);
    case "why":
      return dialog(t("page-why"), <Why {...props} />);
    case "saved": {
      const rolls = upTo((view.sheet.rolls - 1) * view.own.filled.length);
      const pad = (
        <PointsPad label={t("page-row-saved")} points={rolls} current={view.own.column.saved} onPick={setSaved} />
      );
      return dialog(view.sheet.title, pad);
    }
  }
}
