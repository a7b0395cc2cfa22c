// Putting a sheet among the user's own.

import { keeper } from "../../engine/channel";
import type { Upload } from "../../engine/protocol";
import { remember, settings } from "../../store/settings";
import { addSheet, readSheet, removeSheet, saveSheet } from "../../store/sheets";

/** Saves a rules file as a sheet, which is named after the file unless it has a title of its own. */
export async function keepFile(upload: Upload): Promise<{ name: string; toml: string }> {
  const toml = await keeper.ask("rules_file", upload);
  const { sheet, fields } = await keeper.ask("rules", { file: toml, keys: {} });
  const presets = fields.find(({ key }) => key === "game")?.choices ?? [];
  const title = presets.some(({ label }) => label === sheet.title) ? upload.name.replace(/\.\w+$/, "") : sheet.title;
  return { name: addSheet(title || sheet.title, toml), toml };
}

/** Makes this sheet the one that a new game and the quick question start from. */
export function chooseSheet(toml: string): void {
  remember({ setup: { ...settings().setup, rules: { file: toml, keys: {} } } });
}

/** Saves a sheet in place of the one that was called `formerly`. Games have their own copies, and stay as they are. */
export function replaceSheet(name: string, toml: string, formerly: string): void {
  const wasChosen = settings().setup.rules.file === (readSheet(formerly)?.toml ?? null);
  saveSheet({ name, toml, saved: Date.now() });
  if (formerly !== name) removeSheet(formerly);
  if (wasChosen) chooseSheet(toml);
}
