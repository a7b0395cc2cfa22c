// A game one decision at a time, with the sheet and the dice as they were.

import type { JSX } from "preact";
import type { RowView, StepView, WalkView } from "../../engine/protocol";
import { Icon, IconLink } from "../../parts/icon";
import { link, replace } from "../../route";
import { marks, Tray } from "../../table/dice";
import { useKeys } from "../../table/keys";
import { type SheetColumn, SheetTable } from "../../table/sheet";
import { t } from "../../words";

/** An open box shows the move that was played there, struck out if it was a mistake, or else the better one. */
function openBox({ played, better }: StepView, row: RowView): JSX.Element | null {
  if (better?.kind === "write" && better.id === row.id) return <mark>{better.points} ★</mark>;
  if (played.kind !== "write" || played.id !== row.id) return null;
  return better ? <s>{played.points}</s> : <mark>{played.points} ★</mark>;
}

export function Walk({ id, walk, at }: { id: string; walk: WalkView; at: number }): JSX.Element | null {
  const { sheet, names, steps } = walk;
  const show = (to: StepView | undefined): void => to && replace(link("review", { id, step: to.key }));
  const [previous, step, next] = [steps[at - 1], steps[at], steps[at + 1]];
  useKeys((key) => {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return false;
    show(key === "ArrowLeft" ? previous : next);
    return true;
  });
  if (!step) return null;

  const nextMistake = steps.slice(at + 1).find(({ better }) => better);
  const columns = step.columns.map(
    ([seat, column]): SheetColumn => ({
      head: <span class="name">{names[seat]}</span>,
      column,
      active: seat === step.seat,
      box: (row, points) => points ?? (seat === step.seat ? openBox(step, row) : null),
    }),
  );
  const corner = <IconLink icon="back" label={t("page-back")} href={link("review", { id })} />;
  const arrow = (to: StepView | undefined, label: string, look: string): JSX.Element => (
    <button type="button" class={look} aria-label={label} title={label} disabled={!to} onClick={() => show(to)}>
      <Icon name="back" />
    </button>
  );
  const [played, judged, ...reason] = step.verdict;
  return (
    <main class="table walk">
      <h1 class="unseen">{t("page-review")}</h1>
      <SheetTable sheet={sheet} corner={corner} columns={columns} />
      <section class="dock" aria-label={t("page-dice")}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div key={step.key} class="verdict-text" role="status" tabIndex={0}>
          <h2>{step.when}</h2>
          <p>
            {played} <b class={step.better ? "wrong" : undefined}>{judged}</b>
          </p>
          {reason.length > 0 && <p>{reason.join(" ")}</p>}
        </div>
        <Tray dice={step.dice} held={marks(step.dice, step.played.kind === "keep" ? step.played.dice : [])} />
        <div class="walk-keys" data-repeats>
          {arrow(previous, t("review-page-previous"), "side")}
          <button type="button" class="primary" disabled={!nextMistake} onClick={() => show(nextMistake)}>
            {t("review-page-next-mistake")}
          </button>
          {arrow(next, t("review-page-next"), "side forward")}
        </div>
      </section>
    </main>
  );
}
