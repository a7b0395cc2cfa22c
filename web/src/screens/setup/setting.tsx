// One setting of the rules, drawn as the engine describes it.

import type { JSX } from "preact";
import type { Field } from "../../engine/protocol";
import { NumberField, Segments, Switch, TextField } from "../../parts/fields";
import { Fault } from "../../parts/waiting";
import { NeedsField, PaysField } from "../editor/phrases";

/** So few numbers fit side by side. */
const MOST_SEGMENTS = 5;

export interface SettingProps {
  field: Field;
  /** As the user has it, if it differs from what is in force or has been touched. */
  typed: string | undefined;
  onChange(value: string): void;
}

function Control({ field, typed, onChange }: SettingProps): JSX.Element {
  const { label, limits } = field;
  const value = typed ?? field.value;
  const invalid = Boolean(field.fault);
  switch (field.kind) {
    case "switch":
      return <Switch label={label} value={value === "true"} onChange={(on) => onChange(String(on))} />;
    case "choice":
      return <Segments label={label} value={value} choices={field.choices} onChange={onChange} />;
    case "text":
      return <TextField label={label} value={value} placeholder={field.value} invalid={invalid} onChange={onChange} />;
    case "need":
      return <NeedsField field={field} typed={typed} onChange={onChange} />;
    case "pay":
      return <PaysField field={field} typed={typed} onChange={onChange} />;
    case "number": {
      const [least, most] = limits ?? [0, Infinity];
      if (most - least >= MOST_SEGMENTS) {
        return <NumberField {...{ label, value, limits, invalid, onChange }} placeholder={field.value} />;
      }
      const numbers = Array.from({ length: most - least + 1 }, (_, at) => String(least + at));
      const choices = numbers.map((number) => ({ value: number, label: number }));
      return <Segments label={label} value={value} choices={choices} onChange={onChange} />;
    }
  }
}

/** `note` tells what the value means. */
export function SettingField({ note, ...props }: SettingProps & { note?: string }): JSX.Element {
  return (
    <div class="setting" data-key={props.field.key}>
      <Control {...props} />
      {note && <p class="aside">{note}</p>}
      {props.field.fault && <Fault cause={props.field.fault} />}
    </div>
  );
}

/** Brings the first setting with a fault onto the screen. False if there is none. */
export function showFault(): boolean {
  const fault = document.querySelector(".setting .fault");
  fault?.closest("details")?.setAttribute("open", "");
  fault?.scrollIntoView({ block: "center" });
  return fault !== null;
}
