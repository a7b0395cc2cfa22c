// A graded game: its summary, or with `step` in the link one of its decisions.

import type { JSX } from "preact";
import { adviser, keeper, Refusal } from "../engine/channel";
import type { SheetView } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { Blocks } from "../parts/blocks";
import { Chart } from "../parts/chart";
import { Screen } from "../parts/screen";
import { Waiting } from "../parts/waiting";
import { link, route } from "../route";
import { readGame } from "../store/games";
import { learner } from "../store/learner";
import { t } from "../words";
import { Mistakes } from "./learning/mistakes";
import { Walk } from "./learning/walk";
import { PlayerField } from "./played-sheets";

async function about<T>(id: string, ask: (record: string, sheet: SheetView) => Promise<T>): Promise<T> {
  const record = readGame(id)?.record;
  if (typeof record !== "string") throw new Refusal(t(record === null ? "page-game-newer" : "page-game-missing"));
  const { game } = await keeper.ask("play", { record });
  return ask(record, game.sheet);
}

function Summary({ id, player }: { id: string; player: string }): JSX.Element {
  const outcome = useReply([id, player], () =>
    about(id, (record, sheet) => adviser.ask("review", { record, player }, sheet)),
  );
  const odds = useReply(outcome.reply && id, () => about(id, (record, sheet) => adviser.ask("odds", record, sheet)));
  const review = outcome.reply;
  const footer = review?.start && (
    <a class="primary" href={link("review", { id, step: review.start })}>
      {t("review-page-step")}
    </a>
  );
  return (
    <Screen title={t("page-review")} back={link("game", { id })} footer={footer}>
      <PlayerField names={review?.names ?? []} />
      <Waiting outcome={outcome} />
      {review && <Chart chart={review.report.chart} />}
      {review && <Blocks blocks={review.report.text} />}
      {review?.mistakes.length === 0 && <p class="note">{t("page-no-mistakes")}</p>}
      {review && review.mistakes.length > 0 && (
        <>
          <h2>{t("page-mistakes")}</h2>
          {review.order && <p class="aside">{review.order}</p>}
          <Mistakes mistakes={review.mistakes} ids={[id]} />
        </>
      )}
      {review && <Waiting outcome={odds} />}
      {odds.reply && <Chart chart={odds.reply} />}
    </Screen>
  );
}

function Steps({ id, player, step }: { id: string; player: string; step: string }): JSX.Element {
  const outcome = useReply([id, player], () =>
    about(id, (record, sheet) => adviser.ask("walk", { record, player }, sheet)),
  );
  const walk = outcome.reply;
  if (walk && walk.steps.length > 0) {
    const at = walk.steps.findIndex(({ key }) => key === step);
    return <Walk id={id} walk={walk} at={Math.max(at, 0)} />;
  }
  return (
    <Screen title={t("page-review")} back={link("review", { id })}>
      {walk ? <p class="note">{t("page-no-mistakes")}</p> : <Waiting outcome={outcome} />}
    </Screen>
  );
}

export function ReviewScreen({ id }: { id: string }): JSX.Element {
  const [step, player] = [route.value.query.get("step"), learner.value.player ?? ""];
  return step === null ? <Summary id={id} player={player} /> : <Steps id={id} player={player} step={step} />;
}
