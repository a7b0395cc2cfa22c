// This holds for a full build, and not for a quick one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzippedBytes } from "../tools/size";

test("the page is at most 1 MB gzipped", () => {
  const bytes = gzippedBytes();
  assert.ok(bytes <= 1_000_000, `${bytes} bytes`);
});
