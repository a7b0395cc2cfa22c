import type { JSX } from "preact";
import type { CounselView, PositionView } from "../../engine/protocol";
import type { Outcome } from "../../engine/use-reply";
import { Segments } from "../../parts/fields";
import { IconButton } from "../../parts/icon";
import { Waiting } from "../../parts/waiting";
import { route } from "../../route";
import { DiceEntry, marks, Tray } from "../../table/dice";
import { useDockFocus } from "../../table/keys";
import { upTo } from "../../table/points";
import { t } from "../../words";
import { amend, type Slip } from "./slips";

interface Props {
  view: PositionView;
  answer: Outcome<unknown>;
  counsel: CounselView | null;
  open(slip: Slip): void;
}

/** From the link and not the view, which may be a tap behind. */
function tapped(): number[] {
  return [...(route.value.query.get("dice")?.match(/[1-6]/g) ?? [])].map(Number);
}

function Entry({ view }: Props): JSX.Element {
  const set = (dice: number[]): void => amend({ dice: dice.slice(0, view.sheet.dice).join("") });
  return (
    <>
      <div class="status">
        <p class="words prompt">{t("page-question-help")}</p>
      </div>
      <DiceEntry
        count={view.sheet.dice}
        held={[]}
        tapped={tapped()}
        onAdd={(face) => set([...tapped(), face])}
        onRemove={(at) => set(tapped().toSpliced(at, 1))}
      />
    </>
  );
}

function Answer({ view, answer, counsel, open }: Props): JSX.Element {
  const best = counsel?.options[0]?.move;
  // From the link, or a tapped choice would flick back until the view has caught up.
  const rollsLeft = Number(route.value.query.get("rolls-left")?.match(/^\d+$/)?.[0] ?? view.rollsLeft);
  return (
    <>
      <div class="status">
        <IconButton
          icon="undo"
          label={t("page-undo")}
          onClick={() => amend({ dice: tapped().slice(0, -1).join("") })}
        />
        <div class="words" role="status">
          <Waiting outcome={answer} />
          <p class="prompt answer">{counsel?.sentences[0]}</p>
          <p>{counsel?.sentences[1]}</p>
          <p>{counsel?.sentences[2]}</p>
        </div>
        {counsel && (
          <span class="narrow-only">
            <IconButton icon="list" label={t("page-options")} onClick={() => open({ kind: "options" })} />
          </span>
        )}
      </div>
      <div class="actions">
        <Segments
          label={t("page-question-rolls")}
          value={rollsLeft}
          choices={upTo(view.sheet.rolls - 1)
            .reverse()
            .map((rolls) => ({ value: rolls, label: String(rolls) }))}
          onChange={(rolls) => amend({ "rolls-left": String(rolls) })}
        />
        <IconButton icon="die" label={t("page-new-dice")} onClick={() => amend({ dice: "" })} />
        <button type="button" class="side" disabled={!counsel} onClick={() => open({ kind: "why" })}>
          {t("page-why")}
        </button>
      </div>
      {/* Where the keypad was, so that a tap too many changes nothing. */}
      <Tray dice={view.dice} held={marks(view.dice, best?.kind === "keep" ? best.dice : [])} />
    </>
  );
}

export function QuestionDock(props: Props): JSX.Element {
  const { dice, sheet } = props.view;
  useDockFocus();
  return (
    <section class="dock" aria-label={t("page-dice")}>
      {dice.length < sheet.dice ? <Entry {...props} /> : <Answer {...props} />}
    </section>
  );
}
