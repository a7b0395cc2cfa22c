// The dialogs of the quick question.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { adviser, keeper } from "../../engine/channel";
import type { CounselView, PositionView, RowView } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { notify } from "../../notices";
import { Dialog } from "../../parts/dialog";
import { NumberField } from "../../parts/fields";
import { Icon } from "../../parts/icon";
import { Fault, Waiting } from "../../parts/waiting";
import { link, replace, route } from "../../route";
import { Options } from "../../table/options";
import { PointsPad, upTo } from "../../table/points";
import { t } from "../../words";
import { RulesFields, useDescription } from "../setup/rules";
import { changed, positionOf, rulesQuery } from "./query";

export type Slip = { kind: "settings" | "share" | "options" | "why" | "saved" } | { kind: "box"; row: RowView };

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

/** Sums that a link states go with the boxes that it stated them for. */
const NO_BOXES = { filled: "", upper: "", total: "", round: "" };

function Box({ view, row, onClose }: Props & { row: RowView }): JSX.Element {
  const pointsOf = (id: string): number | null =>
    view.column.cells[view.sheet.rows.findIndex((each) => each.id === id)] ?? null;
  const others = view.filled
    .filter((id) => id !== row.id)
    .map((id) => (pointsOf(id) === null ? id : `${id}=${pointsOf(id)}`));
  const fill = (...entries: string[]): void => {
    amend({ ...NO_BOXES, filled: [...others, ...entries].join(",") });
    onClose();
  };
  return (
    <>
      <PointsPad points={row.points} current={pointsOf(row.id)} onPick={(points) => fill(`${row.id}=${points}`)} />
      {view.filled.includes(row.id) && (
        <button type="button" class="quiet" onClick={() => fill()}>
          {t("page-clear-box")}
        </button>
      )}
    </>
  );
}

function Settings({ query, onClose }: Props): JSX.Element {
  const before = positionOf(query).rules;
  const [rules, setRules] = useState(before);
  const [target, setTarget] = useState(query.get("target") ?? "");
  const [cause, setCause] = useState<string | null>(null);
  const described = useDescription(rules);
  const apply = async (clears: boolean): Promise<void> => {
    const isSameSheet = JSON.stringify(rules) === JSON.stringify(before);
    const next = changed(isSameSheet && !clears ? query : rulesQuery(rules), { target: target.trim() });
    try {
      await keeper.ask("position", positionOf(next));
      replace(link("ask", next));
      onClose();
    } catch (error) {
      setCause((error as Error).message);
    }
  };
  return (
    <>
      <RulesFields rules={rules} described={described} onChange={setRules} />
      <NumberField label={t("page-question-target")} value={target} onChange={setTarget} />
      {cause && !described.cause && <Fault cause={cause} />}
      <div class="buttons">
        <button type="button" class="quiet" onClick={() => apply(true)}>
          {t("page-clear-sheet")}
        </button>
        <button type="button" class="primary" onClick={() => apply(false)}>
          {t("page-done")}
        </button>
      </div>
    </>
  );
}

function Share({ onClose }: Props): JSX.Element {
  const url = location.href;
  const share = async (): Promise<void> => {
    if (navigator.share) await navigator.share({ url });
    else await navigator.clipboard.writeText(url).then(() => notify(t("page-link-copied")));
    onClose();
  };
  return (
    <>
      <label class="stacked">
        {t("page-copy-link")}
        <input readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {isSecureContext && (
        // Where sharing is declined or not allowed, the link above can still be copied.
        <button type="button" class="primary" onClick={() => share().catch(() => {})}>
          <Icon name="share" />
          {t("page-share")}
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
      return dialog(slip.row.name, <Box {...props} row={slip.row} />);
    case "settings":
      return dialog(t("page-question-settings"), <Settings {...props} />);
    case "share":
      return dialog(t("page-share"), <Share {...props} />);
    case "options":
      return dialog(t("page-options"), counsel && <Options counsel={counsel} />);
    case "why":
      return dialog(t("page-why"), <Why {...props} />);
    case "saved": {
      const rolls = upTo((view.sheet.rolls - 1) * view.filled.length);
      const pad = (
        <PointsPad label={t("page-row-saved")} points={rolls} current={view.column.saved} onPick={setSaved} />
      );
      return dialog(view.sheet.title, pad);
    }
  }
}
