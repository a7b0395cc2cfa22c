// One position of a drill, laid out as a turn of a game.

import type { JSX } from "preact";
import { adviser } from "../../engine/channel";
import type { Answered, Asked, Order, RowView } from "../../engine/protocol";
import { Blocks } from "../../parts/blocks";
import { IconLink } from "../../parts/icon";
import { Solving } from "../../parts/waiting";
import { link } from "../../route";
import { OpenCell } from "../../table/cells";
import { Chooser, useSelection } from "../../table/chooser";
import { marks, Tray } from "../../table/dice";
import { useDockFocus } from "../../table/keys";
import { SheetTable } from "../../table/sheet";
import { t } from "../../words";

interface Props {
  asked: Asked;
  answered?: Answered;
  onAnswer(order: Order): void;
  onNext(): void;
}

function Marking({ answered, dice, onNext }: { answered: Answered; dice: number[]; onNext(): void }): JSX.Element {
  const { best, right, text } = answered;
  return (
    <>
      <div class={right ? "marking right" : "marking"} role="alert">
        <Blocks blocks={text} />
      </div>
      <Tray dice={dice} held={marks(dice, best.kind === "keep" ? best.dice : [])} />
      <div class="actions">
        <button type="button" class="primary" onClick={onNext}>
          {t("page-drill-next")}
        </button>
      </div>
    </>
  );
}

export function DrillPosition({ asked, answered, onAnswer, onNext }: Props): JSX.Element | null {
  const { sheet, players, turn } = asked.game;
  const rollsLeft = turn?.rollsLeft ?? 0;
  const selection = useSelection(turn?.dice ?? [], rollsLeft > 0, null);
  useDockFocus();
  const column = players[0]?.column;
  if (!turn || !column) return null;

  const box = (row: RowView, points: number | null): JSX.Element | number | null => {
    const earned = turn.boxes[row.id];
    if (points !== null || earned === undefined) return points;
    const best = answered?.best;
    const counsel = best ? { sentences: [], options: [{ move: best, label: "", cost: null, value: 0 }] } : null;
    const onTap = (): void => void (answered || selection.choose({ id: row.id, name: row.name, points: earned ?? 0 }));
    const isChosen = selection.box?.id === row.id;
    return <OpenCell row={row} points={earned} counsel={counsel} isChosen={isChosen} onTap={onTap} />;
  };
  const progress = adviser.progress.value;
  const corner = <IconLink icon="back" label={t("page-back")} href={link("")} />;
  const head = <span class="name">{sheet.title}</span>;
  return (
    <main class="table">
      <h1 class="unseen">{t("page-drills")}</h1>
      <SheetTable sheet={sheet} corner={corner} columns={[{ head, column, active: true, box }]} />
      <section class="dock" aria-label={t("page-dice")}>
        {progress && <Solving progress={progress} />}
        {answered ? (
          <Marking answered={answered} dice={turn.dice} onNext={onNext} />
        ) : (
          <>
            <div class="status">
              <div class="words" role="status">
                <p class="prompt">{t("page-drill-question")}</p>
                <p>{asked.title}</p>
              </div>
              <p class="rolls">
                <b>{rollsLeft}</b> {t("page-question-rolls")}
              </p>
            </div>
            <Chooser dice={turn.dice} canRoll={rollsLeft > 0} counsel={null} selection={selection} onMove={onAnswer}>
              <button type="button" class="side" onClick={() => onAnswer({ kind: "hint" })}>
                {t("train-page-give-up")}
              </button>
            </Chooser>
          </>
        )}
      </section>
    </main>
  );
}
