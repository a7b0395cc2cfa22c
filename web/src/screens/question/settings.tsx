// The quick question's rules, goal and sums.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keeper } from "../../engine/channel";
import type { PositionView } from "../../engine/protocol";
import { Confirm } from "../../parts/confirm";
import { NumberField, Segments } from "../../parts/fields";
import { Icon, IconButton } from "../../parts/icon";
import { link, replace } from "../../route";
import { t } from "../../words";
import { FIRST_TARGET } from "../setup/advice";
import { MOST_PLAYERS } from "../setup/players";
import { RulesFields, useDescription } from "../setup/rules";
import { showFault } from "../setup/setting";
import { changed, listing, positionOf, withOpponents, withoutPosition, withRules } from "./query";

/** The boxes are kept while a final score is typed, in case it is deleted again. */
interface Opponent {
  score: string;
  boxes: string;
}

const NEW_OPPONENT: Opponent = { score: "", boxes: "" };

function Opponents({ all, onChange }: { all: Opponent[]; onChange(all: Opponent[]): void }): JSX.Element {
  return (
    <>
      {all.map((opponent, at) => (
        <div key={at} class="removable">
          <NumberField
            label={t("editor-opponent-score", { number: at + 1 })}
            value={opponent.score}
            onChange={(score) => onChange(all.with(at, { ...opponent, score }))}
          />
          <IconButton
            icon="close"
            label={t("page-remove-player", { name: at + 1 })}
            disabled={all.length === 1}
            onClick={() => onChange(all.toSpliced(at, 1))}
          />
        </div>
      ))}
      <p class="aside">{t("editor-opponent-help")}</p>
      {all.length + 1 < MOST_PLAYERS && (
        <button type="button" class="quiet" onClick={() => onChange([...all, NEW_OPPONENT])}>
          <Icon name="plus" />
          {t("editor-add-opponent")}
        </button>
      )}
    </>
  );
}

interface Props {
  view: PositionView;
  query: URLSearchParams;
  onClose(): void;
}

export function Settings({ view, query, onClose }: Props): JSX.Element {
  const given = query
    .getAll("opponent")
    .map((text, at) => (view.opponents[at] ? { score: "", boxes: text } : { score: text, boxes: "" }));
  const [rules, setRules] = useState(positionOf(query).rules);
  const [goal, setGoal] = useState(given.length > 0 ? "win" : query.has("target") ? "target" : "points");
  const [target, setTarget] = useState(query.get("target") ?? FIRST_TARGET);
  const [opponents, setOpponents] = useState(given.length > 0 ? given : [NEW_OPPONENT]);
  const [sums, setSums] = useState({ upper: query.get("upper") ?? "", total: query.get("total") ?? "" });
  const [cause, setCause] = useState<string | null>(null);
  const [isClearing, setClearing] = useState(false);
  const described = useDescription(rules);

  const apply = async (clears: boolean): Promise<void> => {
    setClearing(false);
    if (showFault()) return;
    // A round means other boxes in another fill mode, so the boxes themselves are listed.
    const boxes = query.has("round") ? listing(view.own.list) : {};
    const aimed = changed(withRules(query, rules), { ...boxes, ...sums, target: goal === "target" ? target : "" });
    const rivals = goal === "win" ? opponents.map(({ score, boxes }) => score.trim() || (clears ? "" : boxes)) : [];
    const next = withOpponents(clears ? withoutPosition(aimed) : aimed, rivals);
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
      <Segments
        label={t("page-goal")}
        value={goal}
        choices={[
          { value: "points", label: t("page-goal-points") },
          { value: "target", label: t("editor-goal-target") },
          { value: "win", label: t("page-goal-win") },
        ]}
        onChange={(goal: string) => setGoal(goal)}
      />
      {goal === "target" && <NumberField label={t("editor-target")} value={target} onChange={setTarget} />}
      {goal === "win" && <Opponents all={opponents} onChange={setOpponents} />}
      {(query.has("upper") || query.has("total") || view.own.column.cells.at(-1) == null) && (
        <>
          <NumberField label={t("editor-upper")} value={sums.upper} onChange={(upper) => setSums({ ...sums, upper })} />
          <NumberField label={t("editor-total")} value={sums.total} onChange={(total) => setSums({ ...sums, total })} />
        </>
      )}
      <div class="buttons closing">
        {cause && (
          <p class="fault" role="alert">
            {t("editor-position-unfit", { cause })}
          </p>
        )}
        <button type="button" class="quiet" onClick={() => setClearing(true)}>
          {t("page-clear-sheet")}
        </button>
        <button type="button" class="primary" onClick={() => apply(false)}>
          {t("page-done")}
        </button>
      </div>
      {isClearing && (
        <Confirm
          question={t("page-clear-question")}
          action={t("page-clear-sheet")}
          onConfirm={() => apply(true)}
          onClose={() => setClearing(false)}
        />
      )}
    </>
  );
}
