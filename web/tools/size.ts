// What a first visit downloads.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** By their paths within the built page. */
export function builtFiles(): string[] {
  const names = readdirSync("dist", { recursive: true, encoding: "utf8" });
  return names.filter((name) => statSync(join("dist", name)).isFile());
}

export function gzippedBytes(): number {
  return builtFiles().reduce((sum, name) => sum + gzipSync(readFileSync(join("dist", name)), { level: 9 }).length, 0);
}
