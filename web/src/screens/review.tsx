import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { adviser, keeper, Refusal } from "../engine/channel";
import type { Mistake, Reply } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { Blocks } from "../parts/blocks";
import { Chart } from "../parts/chart";
import { Dice } from "../parts/die";
import { Screen } from "../parts/screen";
import { Waiting } from "../parts/waiting";
import { link } from "../route";
import { readGame } from "../store/games";
import { withMinus } from "../table/cells";
import { t } from "../words";

const PAGE = 8;

async function about<Name extends "review" | "odds">(name: Name, id: string): Promise<Reply<Name>> {
  const record = readGame(id)?.record;
  if (typeof record !== "string") throw new Refusal(t(record === null ? "page-game-newer" : "page-game-missing"));
  const { game } = await keeper.ask("play", { record });
  return adviser.ask(name, record, game.sheet);
}

function Mistakes({ mistakes }: { mistakes: Mistake[] }): JSX.Element {
  const [count, setCount] = useState(PAGE);
  if (mistakes.length === 0) return <p class="note">{t("page-no-mistakes")}</p>;
  return (
    <>
      <h2>{t("page-mistakes")}</h2>
      <ol class="mistakes">
        {mistakes.slice(0, count).map(({ name, round, roll, dice, played, best, cost }, at) => (
          <li key={at}>
            <p class="aside">{t("page-mistake-when", { name, round, roll })}</p>
            <Dice faces={dice} />
            <b class="cost hand">{withMinus(cost)}</b>
            <p>{t("page-mistake-played", { move: played })}</p>
            <p>
              <mark>{t("page-mistake-best", { move: best })}</mark>
            </p>
          </li>
        ))}
      </ol>
      {mistakes.length > count && (
        <button type="button" class="quiet" onClick={() => setCount(count + PAGE)}>
          {t("page-show-more")}
        </button>
      )}
    </>
  );
}

export function ReviewScreen({ id }: { id: string }): JSX.Element {
  const outcome = useReply(id, () => about("review", id));
  const odds = useReply(outcome.reply && id, () => about("odds", id));
  const { report, mistakes } = outcome.reply ?? {};
  return (
    <Screen title={t("page-review")} back={link("game", { id })}>
      <Waiting outcome={outcome} />
      {report && <Chart chart={report.chart} />}
      {report && <Blocks blocks={report.text} />}
      {mistakes && <Mistakes mistakes={mistakes} />}
      {outcome.reply && <Waiting outcome={odds} />}
      {odds.reply && <Chart chart={odds.reply} />}
    </Screen>
  );
}
