// The controls of forms.

import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Upload } from "../engine/protocol";
import { withUpload } from "../files";
import { t } from "../words";
import { Icon } from "./icon";

export interface Choice<Value> {
  value: Value;
  label: string;
  /** The heading that it stands under in a list. */
  group?: string;
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  choices: Choice<Value>[];
  onChange(value: Value): void;
}

/** A few choices side by side. */
export function Segments<Value extends string | number | boolean>(props: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend>{props.label}</legend>
      <div>
        {props.choices.map(({ value, label }) => (
          <label key={String(value)}>
            <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Options({ choices }: { choices: Choice<string>[] }): JSX.Element {
  const under = (group?: string): JSX.Element[] =>
    choices
      .filter((choice) => choice.group === group)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  const groups = new Set(choices.flatMap(({ group }) => group ?? []));
  return (
    <>
      {under()}
      {[...groups].map((group) => (
        <optgroup key={group} label={group}>
          {under(group)}
        </optgroup>
      ))}
    </>
  );
}

/** With `stacked`, the list has a line of its own, for choices that are long. */
export function Select({ stacked, ...props }: ChoiceProps<string> & { stacked?: boolean }): JSX.Element {
  return (
    <label class={stacked ? "field above" : "field"}>
      <span>{props.label}</span>
      <select value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
        <Options choices={props.choices} />
      </select>
    </label>
  );
}

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

interface TypedProps extends FieldProps<string> {
  /** What holds while the field is empty. */
  placeholder?: string;
  invalid?: boolean;
}

export function TextField({ label, value, placeholder, invalid, onChange }: TypedProps): JSX.Element {
  return (
    <label class="field above">
      <span>{label}</span>
      <input
        class="hand"
        value={value}
        placeholder={placeholder}
        aria-invalid={invalid}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface NumberProps extends TypedProps {
  /** The least and the most, for a field with a button on each side that steps it. */
  limits?: [number, number] | null;
}

/** What is typed stays text: it is for the engine to read it, or to say what is wrong with it. */
export function NumberField({ label, value, placeholder, invalid, limits, onChange }: NumberProps): JSX.Element {
  const id = useId();
  const stepper = (step: number, sign: string, name: string): JSX.Element | null => {
    if (!limits) return null;
    const next = Math.min(Math.max((Number.parseInt(value || `${placeholder}`, 10) || 0) + step, limits[0]), limits[1]);
    return (
      <button type="button" class="round step" aria-label={`${name}: ${label}`} onClick={() => onChange(`${next}`)}>
        {sign}
      </button>
    );
  };
  return (
    <div class="field">
      <span>
        <label for={id}>{label}</label>
      </span>
      <div class="stepped" data-repeats>
        {stepper(-1, "−", t("editor-less"))}
        <input
          id={id}
          class="number"
          inputMode="numeric"
          value={value}
          placeholder={placeholder}
          aria-invalid={invalid}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
        {stepper(1, "+", t("editor-more"))}
      </div>
    </div>
  );
}

interface FileProps {
  children: ComponentChildren;
  onFile(upload: Upload): Promise<void>;
}

export function FileButton({ children, onFile }: FileProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    // Emptied afterwards, so that the same file can be chosen again once it is mended.
    if (file) void withUpload(file, onFile).then(() => (currentTarget.value = ""));
  };
  return (
    <>
      <button type="button" class="quiet" onClick={() => input.current?.click()}>
        <Icon name="file" />
        {children}
      </button>
      <input ref={input} type="file" hidden onChange={chosen} />
    </>
  );
}
