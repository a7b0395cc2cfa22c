// What a box needs and pays, each chosen from the engine's phrases. An open phrase is finished with digits.

import type { JSX } from "preact";
import type { Phrase } from "../../engine/protocol";
import { Die, FACES } from "../../parts/die";
import { NumberField, Select } from "../../parts/fields";
import { Icon, IconButton } from "../../parts/icon";
import { t } from "../../words";
import type { SettingProps } from "../setup/setting";

/** What stands between the needs of a box that has several. */
const OR = " or ";
const MOST_NEEDS = 6;
const FIRST_POINTS = "10";
/** No sheet has more dice. */
const MOST_FACES = 6;

interface Chosen {
  start: string;
  /** Absent unless the phrase is open. */
  digits?: string;
}

function chosenOf(value: string, choices: Phrase[]): Chosen {
  const start = value.replace(/\d+$/, "");
  const isOpen = choices.some((choice) => choice.open && choice.value === start);
  return isOpen ? { start, digits: value.slice(start.length) } : { start: value };
}

function Faces({ digits, onChange }: { digits: string; onChange(digits: string): void }): JSX.Element {
  const key = (face: number, at: number, label: string, after: string[]): JSX.Element => (
    <button key={at} type="button" aria-label={label || `${face}`} onClick={() => onChange(after.sort().join(""))}>
      <Die face={face} />
    </button>
  );
  const faces = [...digits];
  const withFace = (face: number): string[] => [...faces, `${face}`].slice(0, MOST_FACES);
  return (
    <>
      <div class="faces chosen">
        {faces.map((face, at) => key(Number(face), at, t("page-die-remove", { face }), faces.toSpliced(at, 1)))}
      </div>
      <div class="faces" data-repeats>
        {FACES.map((face) => key(face, face, t("page-die-add", { face }), withFace(face)))}
      </div>
    </>
  );
}

/** One need, or several of which any will do. */
export function NeedsField({ field, typed, onChange }: SettingProps): JSX.Element {
  const needs = (typed ?? field.value).split(OR);
  const setAll = (all: string[]): void => onChange(all.join(OR));
  const need = (value: string, at: number): JSX.Element => {
    const { start, digits } = chosenOf(value, field.choices);
    const set = (value: string): void => setAll(needs.with(at, value));
    const label = at === 0 ? field.label : t("editor-or-else");
    return (
      <div key={at} class="need">
        <div class="removable">
          <Select stacked label={label} value={start} choices={field.choices} onChange={set} />
          {needs.length > 1 && (
            <IconButton icon="close" label={t("editor-remove-need")} onClick={() => setAll(needs.toSpliced(at, 1))} />
          )}
        </div>
        {digits !== undefined && <Faces digits={digits} onChange={(digits) => set(start + digits)} />}
      </div>
    );
  };
  // The first phrase is any dice at all, which leaves nothing to add.
  const [anything, ...others] = field.choices;
  const next = others.find(({ value, open }) => open || !needs.includes(value));
  return (
    <>
      {needs.map(need)}
      {next && needs.length < MOST_NEEDS && !needs.includes(anything?.value ?? "") && (
        <button type="button" class="quiet" onClick={() => setAll([...needs, next.value])}>
          <Icon name="plus" />
          {t("editor-add-need")}
        </button>
      )}
    </>
  );
}

export function PaysField({ field, typed, onChange }: SettingProps): JSX.Element {
  const { start, digits } = chosenOf(typed ?? field.value, field.choices);
  const choose = (value: string): void =>
    onChange(chosenOf(value, field.choices).digits === undefined ? value : value + (digits || FIRST_POINTS));
  return (
    <>
      <Select stacked label={field.label} value={start} choices={field.choices} onChange={choose} />
      {digits !== undefined && (
        <NumberField
          label={t("editor-how-many")}
          value={digits}
          limits={field.limits}
          invalid={Boolean(field.fault)}
          onChange={(text) => onChange(start + text.replace(/\D/g, ""))}
        />
      )}
    </>
  );
}
