import type { JSX } from "preact";
import type { AdviceChoice } from "../../engine/protocol";
import { Segments } from "../../parts/fields";
import { t } from "../../words";

const HELP = { on: "page-advice-on-help", coach: "page-advice-coach-help", off: "page-advice-off-help" } as const;

interface Props {
  advice: AdviceChoice;
  hasRivals: boolean;
  onChange(advice: AdviceChoice): void;
}

export function AdviceFields({ advice, hasRivals, onChange }: Props): JSX.Element {
  return (
    <>
      <Segments
        label={t("page-advice")}
        value={advice.guidance}
        choices={[
          { value: "on", label: t("page-advice-on") },
          { value: "coach", label: t("page-advice-coach") },
          { value: "off", label: t("page-advice-off") },
        ]}
        onChange={(guidance) => onChange({ ...advice, guidance })}
      />
      <p class="aside help">{t(HELP[advice.guidance])}</p>
      {hasRivals && advice.guidance !== "off" && (
        <Segments
          label={t("page-goal")}
          value={advice.goal}
          choices={[
            { value: "expected", label: t("page-goal-points") },
            { value: "win", label: t("page-goal-win") },
          ]}
          onChange={(goal) => onChange({ ...advice, goal })}
        />
      )}
    </>
  );
}
