// js/dist/layout.js covers only c/wasm, so the command for Node has its enums written by hand.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { DECODINGS, TURNS } from "../../js/src/bin/constants.js";
import { ROOT } from "../support/paths.js";

test("the command for Node has the values of the C headers", () => {
  const checks = [DECODINGS, TURNS].flatMap(Object.entries).map(([name, value]) => {
    const inC = `${name in TURNS ? "IBF" : "OS"}_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
    return `_Static_assert(${inC} == ${value}, "${name}");`;
  });
  assert.notEqual(checks.length, 0);
  const input = ['#include "cli/os.h"', ...checks].join("\n");
  const flags = ["-fsyntax-only", "-Ic", "-Ic/include", "-xc", "-"];
  const { status, stderr } = spawnSync("cc", flags, { input, cwd: ROOT, encoding: "utf8" });
  assert.equal(status, 0, stderr);
});
