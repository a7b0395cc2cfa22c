// Choosing the days that count.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Select } from "../../parts/fields";
import { t } from "../../words";

/** Days as `2026-12-24`, or empty for no limit. */
export interface Period {
  since: string;
  until: string;
}

export const ALL_TIME: Period = { since: "", until: "" };

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function DateField(props: { label: string; value: string; onChange(value: string): void }): JSX.Element {
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        type="date"
        max="9999-12-31"
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function PeriodFields({ period, onChange }: { period: Period; onChange(period: Period): void }): JSX.Element {
  const [chosen, setChosen] = useState("always");
  const year = Number(today().slice(0, 4));
  const whole = (year: number): Period => ({ since: `${year}-01-01`, until: `${year}-12-31` });
  const choices = [
    { value: "always", label: t("league-always"), period: ALL_TIME },
    { value: "month", label: t("league-this-month"), period: { since: `${today().slice(0, 8)}01`, until: "" } },
    ...[year, year - 1].map((year) => ({ value: `${year}`, label: `${year}`, period: whole(year) })),
    { value: "days", label: t("league-choose-days"), period },
  ];
  const choose = (value: string): void => {
    setChosen(value);
    onChange(choices.find((choice) => choice.value === value)?.period ?? ALL_TIME);
  };
  return (
    <>
      <Select label={t("league-period")} value={chosen} choices={choices} onChange={choose} />
      {chosen === "days" && (
        <>
          <DateField
            label={t("league-since")}
            value={period.since}
            onChange={(since) => onChange({ ...period, since })}
          />
          <DateField
            label={t("league-until")}
            value={period.until}
            onChange={(until) => onChange({ ...period, until })}
          />
        </>
      )}
    </>
  );
}
