import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { AdviceChoice } from "../../engine/protocol";
import { NumberField, Segments } from "../../parts/fields";
import { t } from "../../words";

const HELP = { on: "page-advice-on-help", coach: "page-advice-coach-help", off: "page-advice-off-help" } as const;

interface Props {
  advice: AdviceChoice;
  hasRivals: boolean;
  onChange(advice: AdviceChoice): void;
}

const TARGET = "target=";
/** Where the field starts. */
export const FIRST_TARGET = "250";

function GoalFields({ advice, hasRivals, onChange }: Props): JSX.Element {
  const target = advice.goal.startsWith(TARGET) ? advice.goal.slice(TARGET.length) : undefined;
  // While the field is empty, the last target holds.
  const [typed, setTyped] = useState(target ?? FIRST_TARGET);
  const aimAt = (text: string): void => {
    const digits = text.replace(/\D/g, "").slice(0, 5);
    setTyped(digits);
    if (digits) onChange({ ...advice, goal: TARGET + Number(digits) });
  };
  const choices = [
    { value: "expected", label: t("page-goal-points") },
    { value: TARGET, label: t("editor-goal-target") },
    ...(hasRivals ? [{ value: "win", label: t("page-goal-win") }] : []),
  ];
  return (
    <>
      <Segments
        label={t("page-goal")}
        value={target ? TARGET : hasRivals ? advice.goal : "expected"}
        choices={choices}
        onChange={(goal) => (goal === TARGET ? aimAt(typed || FIRST_TARGET) : onChange({ ...advice, goal }))}
      />
      {target && <NumberField label={t("editor-target")} value={typed} placeholder={target} onChange={aimAt} />}
    </>
  );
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
      {advice.guidance !== "off" && <GoalFields advice={advice} hasRivals={hasRivals} onChange={onChange} />}
    </>
  );
}
