// The library's catalogue, for the few things that are needed before the engine runs.

import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

// The tools run in web/.
const folder = resolve("../src/messages");

export const languages: string[] = readdirSync(folder).filter((name) => /^[a-z]{2}$/.test(name));

/** The source of each message of every topic, by id, without its attributes. */
export function messages(lang: string): Map<string, string> {
  const topics = readdirSync(resolve(folder, lang)).map((file) => readFileSync(resolve(folder, lang, file), "utf8"));
  const found = topics.join("\n").matchAll(/^(\w[\w-]*) *=(.*(?:\n +[^ .].*)*)/gm);
  return new Map([...found].map(([, id = "", source = ""]) => [id, source.trim()]));
}

export function inEnglish(id: string): string {
  const message = messages("en").get(id);
  if (message === undefined) throw new Error(`the catalogue lacks ${id}`);
  return message;
}
