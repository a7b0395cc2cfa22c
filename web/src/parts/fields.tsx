// The controls of forms.

import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Upload } from "../engine/protocol";
import { withUpload } from "../files";
import { Icon } from "./icon";

export interface Choice<Value> {
  value: Value;
  label: string;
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

export function Select({ label, value, choices, onChange }: ChoiceProps<string>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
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

/** What is typed stays text: it is for the engine to read it, or to say what is wrong with it. */
export function NumberField({ label, value, onChange }: FieldProps<string>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        class="number"
        inputMode="numeric"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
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
