// The page's topic of the library's catalogue, for the few things that are needed before the engine runs.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

// The tools run in web/.
const folder = resolve("../src/messages");
const file = (lang: string): string => resolve(folder, lang, "page.ftl");

export const languages: string[] = readdirSync(folder).filter((lang) => existsSync(file(lang)));

/** Each message's source, by id. */
export function messages(lang: string): Map<string, string> {
  const found = readFileSync(file(lang), "utf8").matchAll(/^(page-[\w-]+) *=(.*(?:\n +.*)*)/gm);
  return new Map([...found].map(([, id = "", source = ""]) => [id, source.trim()]));
}

export function inEnglish(id: string): string {
  const message = messages("en").get(id);
  if (message === undefined) throw new Error(`the catalogue lacks ${id}`);
  return message;
}
