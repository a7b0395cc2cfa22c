// Choosing the rules: a preset or an own sheet, the fill mode, and house rules.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { keeper } from "../../engine/channel";
import type { Description, Field, RulesChoice, Upload } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { Blocks } from "../../parts/blocks";
import { type Choice, FileButton, Select } from "../../parts/fields";
import { Fault } from "../../parts/waiting";
import { allSheets, type Keys } from "../../store/sheets";
import { t } from "../../words";
import { keepFile } from "../editor/keep";
import { SettingField } from "./setting";

export interface Described {
  /** Of the choice, as far as it makes sense. */
  description?: Description;
  /** What is wrong with it, where no one field is to blame. */
  cause?: string;
  isSound: boolean;
}

export function useDescription(rules: RulesChoice): Described {
  const { reply, cause, fresh } = useReply(rules, () => keeper.ask("rules", rules));
  // The form needs something to show even where the rules were wrong from the start.
  const usual = useReply(cause && "usual", () => keeper.ask("rules", { keys: {} }));
  const last = useRef<Description | undefined>(undefined);
  last.current = reply ?? last.current;
  return { description: last.current ?? usual.reply, cause, isSound: fresh && reply?.isSound === true };
}

interface Props {
  rules: RulesChoice;
  described: Described;
  withMode?: boolean;
  onChange(rules: RulesChoice): void;
}

/** Tells an own sheet's value in the list from a preset's id. */
const OWN = "own:";

interface GameProps {
  field: Field;
  rules: RulesChoice;
  title: string;
  onChoose(rules: RulesChoice): void;
}

/** The presets, and under them the user's own sheets. */
function GameSelect({ field, rules, title, onChoose }: GameProps): JSX.Element {
  const sheets = allSheets();
  const { file, keys } = rules;
  // A link, or a sheet that has since been deleted, can be in use without being saved.
  if (file !== undefined && !sheets.some(({ toml }) => toml === file)) {
    sheets.unshift({ name: title, toml: file, saved: 0 });
  }
  const own = sheets.map<Choice<string>>(({ name }, at) => ({
    value: OWN + at,
    label: name,
    group: t("editor-sheets"),
  }));
  const choose = (value: string): void => {
    const sheet = sheets[own.findIndex((choice) => choice.value === value)];
    onChoose(sheet ? { file: sheet.toml, keys: {} } : { keys: { game: value, ...(keys.mode && { mode: keys.mode }) } });
  };
  const value = own[sheets.findIndex(({ toml }) => toml === file)]?.value ?? keys.game ?? field.value;
  return <Select label={field.label} value={value} choices={[...field.choices, ...own]} onChange={choose} />;
}

export function RulesFields({ rules, described, withMode = true, onChange }: Props): JSX.Element | null {
  // What the user had changed before choosing another sheet.
  const [setAside, setSetAside] = useState<Keys>({});
  const { description, cause } = described;
  if (!description) return null;
  const { fields, sheet } = description;
  const [game, mode] = ["game", "mode"].map((key) => fields.find((field) => field.key === key));
  const houseRules = fields.filter((field) => field !== game && field !== mode);
  const isChanged = houseRules.some(({ key }) => key in rules.keys);

  const choose = (chosen: RulesChoice): void => {
    const changes = fields.filter(({ key }) => key !== "game" && key in rules.keys && !(key in chosen.keys));
    setSetAside({ ...setAside, ...Object.fromEntries(changes.map(({ key }) => [key, rules.keys[key] ?? ""])) });
    onChange(chosen);
  };
  const openFile = async (upload: Upload): Promise<void> => choose({ file: (await keepFile(upload)).toml, keys: {} });
  const setKeys = (keys: Keys): void => {
    setSetAside({});
    onChange({ ...rules, keys });
  };
  const toUsual = (): void =>
    setKeys(Object.fromEntries(Object.entries(rules.keys).filter(([key]) => key === "game" || key === "mode")));
  const setting = (field: Field, note?: string): JSX.Element => (
    <SettingField
      key={field.key}
      field={field}
      note={note}
      typed={rules.keys[field.key]}
      onChange={(value) => setKeys({ ...rules.keys, [field.key]: value })}
    />
  );

  return (
    <>
      {game && <GameSelect field={game} rules={rules} title={sheet.title} onChoose={choose} />}
      {Object.keys(setAside).length > 0 && (
        <div class="note offer" role="status">
          <p>{t("editor-set-aside")}</p>
          <button type="button" class="quiet" onClick={() => setKeys({ ...rules.keys, ...setAside })}>
            {t("editor-keep-mine")}
          </button>
        </div>
      )}
      {withMode && mode && setting(mode, description.order)}
      <details class="house-rules">
        <summary>
          {t("page-house-rules")}
          {isChanged && <small>{sheet.name}</small>}
        </summary>
        {houseRules.map((field) => setting(field))}
        <div class="buttons">
          <FileButton onFile={openFile}>{t("page-open-rules")}</FileButton>
          <button type="button" class="quiet" disabled={!isChanged} onClick={toUsual}>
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
