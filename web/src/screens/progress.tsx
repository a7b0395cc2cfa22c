// How each player's loss has gone over many games.

import type { JSX } from "preact";
import { adviser } from "../engine/channel";
import { useReply } from "../engine/use-reply";
import { Blocks } from "../parts/blocks";
import { Chart } from "../parts/chart";
import { Icon } from "../parts/icon";
import { Screen } from "../parts/screen";
import { Waiting } from "../parts/waiting";
import { link } from "../route";
import { t } from "../words";
import { usePlayedSheet } from "./played-sheets";

export function ProgressScreen(): JSX.Element {
  const { isKnown, played, field } = usePlayedSheet();
  const outcome = useReply(played?.sheet, () => adviser.ask("progress", played?.records ?? [], played?.sheet));
  const report = outcome.fresh ? outcome.reply : undefined;
  const isEmpty = (isKnown && !played) || report?.chart.lines.length === 0;
  const footer = (
    <a class="primary" href={link("drills")}>
      <Icon name="target" />
      {t("page-drills")}
    </a>
  );
  return (
    <Screen title={t("page-progress")} back={link("games")} footer={footer}>
      {field}
      {isEmpty ? <p class="aside">{t("page-progress-empty")}</p> : <Waiting outcome={outcome} />}
      {report && !isEmpty && (
        <>
          <Chart chart={report.chart} />
          <Blocks blocks={report.text} />
        </>
      )}
    </Screen>
  );
}
