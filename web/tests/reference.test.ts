// The WebAssembly build against the reference answers that the native build is held to.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Move, RulesChoice } from "../src/engine/protocol";
import { Engine, initSync } from "../src/generated/engine";

initSync({ module: readFileSync("src/generated/engine_bg.wasm") });
const engine = new Engine({ progress() {} });

interface Line {
  flags: string;
  filled: string;
  options: Record<string, number>;
  [key: string]: unknown;
}

function rulesOf(flags: string): RulesChoice {
  const rules: RulesChoice = { keys: {} };
  for (const [, key = "", value = "true"] of flags.matchAll(/--(\S+)(?: ([^-\s]\S*))?/g)) {
    if (key === "rules") rules.file = readFileSync(`../tests/data/${value.split("/").pop()}`, "utf8");
    else rules.keys[key] = value;
  }
  return rules;
}

function nameOf(move: Move): string {
  return move.kind === "keep" ? `keep ${move.dice.join("") || "-"}` : `score ${move.id}`;
}

function check(file: string, tolerance: number, wanted: (line: Line) => boolean = () => true): void {
  test(file, () => {
    const text = readFileSync(`../tests/data/${file}.jsonl`, "utf8");
    const lines: Line[] = text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    // The engine keeps the tables of one set of rules at a time.
    const chosen = lines.filter(wanted).sort((a, b) => a.flags.localeCompare(b.flags));
    assert.ok(chosen.length >= 10);
    for (const { flags, options, ...question } of chosen) {
      const request = JSON.stringify({ flags, question });
      const counsel = engine.ask({ rules: rulesOf(flags), question });
      const found = new Map(counsel.options.map(({ move, value }) => [nameOf(move), value]));
      assert.deepEqual([...found.keys()].sort(), Object.keys(options).sort(), request);
      for (const [name, value] of Object.entries(options)) {
        assert.ok(Math.abs((found.get(name) ?? Number.NaN) - value) <= tolerance, `${name} in ${request}`);
      }
    }
  });
}

const POINTS = 2e-4;
const CHANCE = 1e-5;
/** The whole tables of these take longer than a test should, so they are checked where few boxes are open. */
const filledAtLeast = (boxes: number) => (line: Line) => line.filled.split(",").length >= boxes;

check("modes", POINTS);
check("house-rules", POINTS, (line) => !line.flags.includes("maxi"));
check("sheets", POINTS, (line) => !line.flags.includes("danish") || filledAtLeast(12)(line));
check("maxi", POINTS, filledAtLeast(12));
check("saved-rolls", POINTS, filledAtLeast(9));
check("maxi-saved-rolls", POINTS, filledAtLeast(15));
check("targets", CHANCE, filledAtLeast(9));
