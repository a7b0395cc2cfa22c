// Writes the ids and placeholders of the messages that the page names as types, so that the compiler checks every use.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { languages, messages } from "./catalogue";

const scripts = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((path) => /\.tsx?$/.test(path) && !path.startsWith("generated"))
  .map((path) => readFileSync(`src/${path}`, "utf8"))
  .join();

const plain: string[] = [];
const withValues: string[] = [];
for (const [id, source] of messages("en")) {
  if (!scripts.includes(`"${id}"`)) continue;
  const names = new Set([...source.matchAll(/\$(\w+)/g)].map(([, name]) => `${name}: string | number`));
  if (names.size === 0) plain.push(id);
  else withValues.push(`  "${id}": { ${[...names].join("; ")} };`);
}
const cannotStart = Object.fromEntries(languages.map((lang) => [lang, messages(lang).get("page-cannot-start")]));

writeFileSync(
  "src/generated/labels.ts",
  `export const plainLabels = ${JSON.stringify(plain)} as const;
export interface LabelValues {\n${withValues.join("\n")}\n}
export const cannotStart: Record<string, string | undefined> = ${JSON.stringify(cannotStart)};
`,
);
