// The page's labels, which the engine says in the reader's language.

import { batch, type Signal, signal } from "@preact/signals";
import { keeper, language } from "./engine/channel";
import type { Label, Language } from "./engine/protocol";
import { type LabelValues, plainLabels } from "./generated/labels";

export type PlainLabel = (typeof plainLabels)[number];

export const languages = signal<Language[]>([]);

/** Each label that has been asked for, by its JSON. */
const said = new Map<string, Signal<string>>();
let unsaid: Label[] = [];

function slot(label: Label): Signal<string> {
  const key = JSON.stringify(label);
  const known = said.get(key) ?? signal("");
  said.set(key, known);
  return known;
}

async function fetchLabels(labels: Label[]): Promise<void> {
  const words = await keeper.ask("labels", labels);
  batch(() => {
    for (const [at, label] of labels.entries()) slot(label).value = words[at] ?? "";
  });
}

/** A label. One with values is empty for the moment that the engine takes to say it, and is then drawn again. */
export function t(id: PlainLabel): string;
export function t<Id extends keyof LabelValues>(id: Id, values: LabelValues[Id]): string;
export function t(id: string, values?: Label["values"]): string {
  const label = { id, values };
  const known = said.get(JSON.stringify(label));
  if (known) return known.value;
  if (unsaid.push(label) === 1) {
    queueMicrotask(() => {
      void fetchLabels(unsaid);
      unsaid = [];
    });
  }
  return slot(label).value;
}

/** A label for use outside a component. */
export async function say<Id extends keyof LabelValues>(id: Id, values: LabelValues[Id]): Promise<string> {
  return (await keeper.ask("labels", [{ id, values }])).join();
}

/** Speaks the first of these languages that the engine knows. */
export async function speak(wanted: readonly string[]): Promise<void> {
  const { preferred, all } = await keeper.ask("languages", [...wanted]);
  languages.value = all;
  language.value = preferred;
  for (const id of plainLabels) slot({ id });
  await fetchLabels([...said.keys()].map((key) => JSON.parse(key)));
  document.documentElement.lang = preferred;
  document.title = t("page-title");
}

/** The browser's own variant of the language, such as en-GB, if it has one. */
function locale(): string {
  // Chromium has no Icelandic dates, and in figures they are as the German.
  if (language.value === "is") return "de";
  return navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;
}

const DAY: Intl.DateTimeFormatOptions = { year: "numeric", month: "numeric", day: "numeric" };

export function formatDay(time: number): string {
  return new Date(time).toLocaleString(locale(), DAY);
}

export function formatDate(time: number): string {
  return new Date(time).toLocaleString(locale(), { ...DAY, hour: "numeric", minute: "2-digit" });
}
