// The fill modes side by side.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { adviser } from "../engine/channel";
import { useReply } from "../engine/use-reply";
import { Blocks } from "../parts/blocks";
import { Chart } from "../parts/chart";
import { Switch } from "../parts/fields";
import { Screen } from "../parts/screen";
import { Waiting } from "../parts/waiting";
import { settings } from "../store/settings";
import { t } from "../words";
import { RulesFields, useDescription } from "./setup/rules";

export function ModesScreen(): JSX.Element {
  const [rules, setRules] = useState(() => settings().setup.rules);
  const described = useDescription(rules);
  const [every, setEvery] = useState(false);
  const choice = { rules, every };
  const outcome = useReply(described.isSound ? choice : undefined, () => adviser.ask("modes", choice));
  const report = outcome.fresh ? outcome.reply : undefined;
  return (
    <Screen title={t("page-modes")}>
      <RulesFields rules={rules} described={described} withMode={false} onChange={setRules} />
      <Switch label={t("editor-every-mode")} value={every} onChange={setEvery} />
      {described.isSound && <Waiting outcome={outcome} />}
      {report && <Chart chart={report.chart} />}
      {report && <Blocks blocks={report.text} />}
    </Screen>
  );
}
