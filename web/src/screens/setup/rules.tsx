// Choosing the rules: a preset, the fill mode, house rules, or a rules file.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { keeper } from "../../engine/channel";
import type { Description, RulesChoice, Upload } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { Blocks } from "../../parts/blocks";
import { FileButton, NumberField, Segments, Select, Switch } from "../../parts/fields";
import { Fault } from "../../parts/waiting";
import { type PlainLabel, t } from "../../words";

interface Rule {
  /** In a rules file. */
  key: string;
  label: PlainLabel;
  /** The box that it is about, which a sheet may lack. */
  box?: string;
  needsJoker?: boolean;
}

const HOUSE_RULES: Rule[] = [
  { key: "rolls", label: "page-rule-rolls" },
  { key: "save-rolls", label: "page-rule-save-rolls" },
  { key: "bonus-threshold", label: "page-rule-bonus-threshold" },
  { key: "bonus-points", label: "page-rule-bonus-points" },
  { key: "yatzy-points", label: "page-rule-yatzy-points", box: "yatzy" },
  { key: "yatzy-adds-pips", label: "page-rule-yatzy-adds-pips", box: "yatzy" },
  { key: "four-as-two-pairs", label: "page-rule-four-as-two-pairs", box: "two-pairs" },
  { key: "five-as-full-house", label: "page-rule-five-as-full-house", box: "full-house" },
  { key: "extra-bonus", label: "page-rule-extra-bonus", needsJoker: true },
  { key: "joker", label: "page-rule-joker", needsJoker: true },
];

function applies({ box, needsJoker }: Rule, { sheet, values }: Description): boolean {
  return (!box || sheet.rows.some((row) => row.id === box)) && (!needsJoker || values.joker !== null);
}

export interface Described {
  /** Of the last choice that made sense. */
  description?: Description;
  /** What is wrong with the choice as it now is. */
  cause?: string;
  isSound: boolean;
}

export function useDescription(rules: RulesChoice): Described {
  const { reply, cause, fresh } = useReply(rules, () => keeper.ask("rules", rules));
  // The form needs something to show even where the rules were wrong from the start.
  const usual = useReply(cause && "usual", () => keeper.ask("rules", { keys: {} }));
  const last = useRef<Description | undefined>(undefined);
  last.current = reply ?? last.current;
  return { description: last.current ?? usual.reply, cause, isSound: fresh && !cause };
}

interface Props {
  rules: RulesChoice;
  described: Described;
  withMode?: boolean;
  onChange(rules: RulesChoice): void;
}

interface RuleProps {
  name: string;
  label: string;
  /** As chosen, if it is. */
  chosen: string | undefined;
  inForce: Description["values"][string] | undefined;
  onChange(value: string): void;
}

function HouseRule({ name, label, chosen, inForce, onChange }: RuleProps): JSX.Element {
  const value = chosen ?? String(inForce);
  if (typeof inForce === "boolean") {
    return <Switch label={label} value={value === "true"} onChange={(on) => onChange(String(on))} />;
  }
  if (name !== "joker") return <NumberField label={label} value={value} onChange={onChange} />;
  const choices = [
    { value: "forced", label: t("page-joker-forced") },
    { value: "free", label: t("page-joker-free") },
    { value: "none", label: t("page-joker-none") },
  ];
  return <Select label={label} value={value} choices={choices} onChange={onChange} />;
}

export function RulesFields({ rules, described, withMode = true, onChange }: Props): JSX.Element | null {
  const { description, cause } = described;
  if (!description) return null;
  const { values, presets, sheet } = description;
  const set = (key: string, value: string): void => onChange({ ...rules, keys: { ...rules.keys, [key]: value } });
  const mode = rules.keys.mode ?? String(values.mode);
  const game = rules.keys.game ?? String(values.game);
  const choosePreset = (id: string): void => onChange({ keys: { game: id, mode } });
  const isChanged = rules.file !== undefined || HOUSE_RULES.some(({ key }) => key in rules.keys);
  const openFile = async (upload: Upload): Promise<void> => {
    const chosen = { file: await keeper.ask("rules_file", upload), keys: {} };
    onChange(chosen);
  };
  const games = presets.map(({ id, title }) => ({ value: id, label: title }));

  return (
    <>
      <Select
        label={t("page-game")}
        value={rules.file === undefined ? game : ""}
        choices={rules.file === undefined ? games : [{ value: "", label: sheet.title }, ...games]}
        onChange={choosePreset}
      />
      {withMode && (
        <Segments
          label={t("page-mode")}
          value={mode}
          choices={[
            { value: "free", label: t("page-mode-free") },
            { value: "upper-first", label: t("page-mode-upper-first") },
            { value: "forced", label: t("page-mode-forced") },
          ]}
          onChange={(value) => set("mode", value)}
        />
      )}
      <details>
        <summary>
          {t("page-house-rules")}
          {isChanged && <small>{sheet.name}</small>}
        </summary>
        {HOUSE_RULES.filter((rule) => applies(rule, description)).map(({ key, label }) => (
          <HouseRule
            key={key}
            name={key}
            label={t(label)}
            chosen={rules.keys[key]}
            inForce={values[key.replaceAll("-", "_")]}
            onChange={(value) => set(key, value)}
          />
        ))}
        <div class="buttons">
          <FileButton onFile={openFile}>{t("page-open-rules")}</FileButton>
          <button type="button" class="quiet" disabled={!isChanged} onClick={() => choosePreset(game)}>
            {t("page-usual-rules")}
          </button>
        </div>
        <details>
          <summary>{t("page-show-rules")}</summary>
          <Blocks blocks={description.text} />
        </details>
      </details>
      {cause ? <Fault cause={cause} /> : description.cost && <p class="note">{description.cost}</p>}
    </>
  );
}
