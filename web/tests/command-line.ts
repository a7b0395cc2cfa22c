// The command line, for comparing the page with it. YATZY names the program; by default it is this checkout's.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const BY_CARGO = ["cargo", "run", "--quiet", "--manifest-path", "../Cargo.toml", "--bin", "yatzy", "--"];

/** What `yatzy ARGS --rules FILE` prints in English, where the file holds `rules`. */
export function yatzy(rules: string, ...args: string[]): string {
  const folder = mkdtempSync(join(tmpdir(), "yatzy-page-"));
  const file = join(folder, "sheet.toml");
  const [program = "", ...first] = process.env.YATZY ? [process.env.YATZY] : BY_CARGO;
  try {
    writeFileSync(file, rules);
    const env = { ...process.env, YATZY_TABLES: folder, LC_ALL: "C" };
    return execFileSync(program, [...first, ...args, "--rules", file], { env, encoding: "utf8", stdio: "pipe" });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
