// How each player's loss has gone over many games, and the habits behind it.

import type { JSX } from "preact";
import { adviser } from "../engine/channel";
import type { CareerView } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { Blocks } from "../parts/blocks";
import { Chart } from "../parts/chart";
import { Select } from "../parts/fields";
import { Icon } from "../parts/icon";
import { Screen } from "../parts/screen";
import { Waiting } from "../parts/waiting";
import { link } from "../route";
import { choose, learner } from "../store/learner";
import { t } from "../words";
import { MistakeLink, Mistakes } from "./learning/mistakes";
import { chosenAmong, PlayerField, usePlayedSheet } from "./played-sheets";

const LASTS = [5, 10, 20, 50];

function Career({ career, ids }: { career: CareerView; ids: string[] }): JSX.Element {
  const { name, isRated, remarks, habits } = career;
  return (
    <section class="career">
      <h2>{name}</h2>
      {remarks.length > 0 && <p>{remarks.join(" ")}</p>}
      {isRated && habits.length === 0 && <p class="aside">{t("habit-page-none")}</p>}
      {habits.map(({ id, title, remedy, example }) => (
        <article key={id} class="habit">
          <h3>{title}</h3>
          <p>{remedy}</p>
          <MistakeLink mistake={example} ids={ids} />
          <a class="quiet" href={link("drills", { habit: id })} onClick={() => choose({ player: name })}>
            <Icon name="target" />
            {t("habit-page-drill")}
          </a>
        </article>
      ))}
    </section>
  );
}

function LastField(): JSX.Element {
  const lasts = LASTS.map((games) => ({ value: String(games), label: t("review-page-last-games", { games }) }));
  return (
    <Select
      label={t("review-head-games")}
      value={String(learner.value.last ?? "")}
      choices={[{ value: "", label: t("review-page-all-games") }, ...lasts]}
      onChange={(games) => choose({ last: Number(games) || undefined })}
    />
  );
}

export function ProgressScreen(): JSX.Element {
  const { isKnown, played, field } = usePlayedSheet();
  const { records = [], ids = [], people = [] } = played ?? {};
  const [player, last] = [chosenAmong(people), learner.value.last];
  const outcome = useReply(played && [played.sheet, player, last], () =>
    adviser.ask("progress", { records, player, last }, played?.sheet),
  );
  const progress = outcome.fresh ? outcome.reply : undefined;
  const careers = progress?.people.filter(({ isRated, remarks }) => isRated || remarks.length > 0);
  const isEmpty = (isKnown && !played) || careers?.length === 0;
  const footer = (
    <a class="primary" href={link("drills")}>
      <Icon name="target" />
      {t("page-drills")}
    </a>
  );
  return (
    <Screen title={t("page-progress")} back={link("games")} footer={footer}>
      {field}
      <PlayerField names={people} />
      {records.length > Math.min(...LASTS) && <LastField />}
      {isEmpty ? <p class="aside">{t("page-progress-empty")}</p> : <Waiting outcome={outcome} />}
      {progress && !isEmpty && (
        <>
          {progress.report.chart.lines.length > 0 && <Chart chart={progress.report.chart} />}
          <Blocks blocks={progress.report.text} />
          {careers?.map((career) => (
            <Career key={career.name} career={career} ids={ids} />
          ))}
          {progress.worst.length > 0 && <h2>{t("review-worst")}</h2>}
          <Mistakes mistakes={progress.worst} ids={ids} />
        </>
      )}
    </Screen>
  );
}
