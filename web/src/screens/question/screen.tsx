// One position, outside any game. The link is all its state, so sharing it shares the question.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { adviser, keeper } from "../../engine/channel";
import type { CounselView, PositionView, RowView, Side } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { IconButton, IconLink } from "../../parts/icon";
import { Screen } from "../../parts/screen";
import { Fault } from "../../parts/waiting";
import { link } from "../../route";
import { FilledCell, OpenCell } from "../../table/cells";
import { OptionsPanel } from "../../table/options";
import { type SheetColumn, SheetTable } from "../../table/sheet";
import { t } from "../../words";
import { QuestionDock } from "./dock";
import { positionOf } from "./query";
import { type Slip, Slips } from "./slips";

function BadLink({ cause }: { cause: string }): JSX.Element {
  const footer = (
    <a class="primary" href={link("ask")}>
      {t("page-start-afresh")}
    </a>
  );
  return (
    <Screen title={t("page-question")} footer={footer}>
      <Fault cause={t("page-bad-link", { cause })} />
    </Screen>
  );
}

interface SheetProps {
  view: PositionView;
  counsel: CounselView | null;
  open(slip: Slip): void;
}

function QuestionSheet({ view, counsel, open }: SheetProps): JSX.Element {
  const columnOf = (name: string, side: Side, opponent?: number): SheetColumn => {
    const advice = opponent === undefined ? counsel : null;
    const box = (row: RowView, points: number | null): JSX.Element => {
      const onTap = (): void => open({ kind: "box", row, side, opponent });
      if (side.filled.includes(row.id)) return <FilledCell name={name} row={row} points={points} onTap={onTap} />;
      const move = advice?.options
        .map((option) => option.move)
        .find((each) => each.kind === "write" && each.id === row.id);
      const earned = move?.kind === "write" ? (move.points ?? null) : null;
      return <OpenCell row={row} points={earned} counsel={advice} onTap={onTap} />;
    };
    return { head: <span class="name">{name}</span>, column: side.column, box };
  };
  const others = view.opponents.flatMap((side, at) =>
    side ? [columnOf(t("editor-opponent-head", { number: at + 1 }), side, at)] : [],
  );
  const own = columnOf(others.length > 0 ? t("editor-you") : view.sheet.title, view.own);
  const corner = (
    <div>
      <IconLink icon="back" label={t("page-back")} href={link("")} />
      <IconButton icon="settings" label={t("page-question-settings")} onClick={() => open({ kind: "settings" })} />
      <IconButton icon="share" label={t("page-share")} onClick={() => open({ kind: "share" })} />
    </div>
  );
  const columns = [{ ...own, active: true, onSaved: () => open({ kind: "saved" }) }, ...others];
  return <SheetTable sheet={view.sheet} corner={corner} columns={columns} />;
}

export function QuestionScreen({ query }: { query: URLSearchParams }): JSX.Element | null {
  const [slip, setSlip] = useState<Slip | null>(null);
  const position = positionOf(query);
  const seen = useReply(position, () => keeper.ask("position", position));
  const view = seen.reply;
  const isWhole = seen.fresh && view !== undefined && view.dice.length === view.sheet.dice;
  const answer = useReply(isWhole ? position : undefined, () => adviser.ask("ask", position, view?.sheet));

  if (seen.cause) return <BadLink cause={seen.cause} />;
  if (!view) return null;
  const counsel = (answer.fresh && answer.reply) || null;
  return (
    <main class="table question">
      <h1 class="unseen">{t("page-question")}</h1>
      <QuestionSheet view={view} counsel={counsel} open={setSlip} />
      <OptionsPanel counsel={counsel} />
      <QuestionDock view={view} answer={answer} counsel={counsel} open={setSlip} />
      {slip && <Slips slip={slip} view={view} query={query} counsel={counsel} onClose={() => setSlip(null)} />}
    </main>
  );
}
