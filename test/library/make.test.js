// What `make` prints.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { temporaryFolder } from "../support/folder.js";
import { ROOT } from "../support/paths.js";

/** Compiles two files afresh, and gives the lines of output. */
function make(context, ...flags) {
  const folder = temporaryFolder(context);
  const objects = ["maths", "text"].map((name) => `${folder}/obj/c/base/${name}.o`);
  // A `make` that runs this test passes its own flags on in these.
  const { MAKEFLAGS, MAKELEVEL, V, ...env } = process.env;
  const options = { cwd: ROOT, env, encoding: "utf8" };
  const output = execFileSync("make", [...flags, `BUILD=${folder}`, ...objects], options);
  assert.ok(objects.every((path) => existsSync(path)));
  return output.replaceAll("\\\n", "").split("\n").slice(0, -1);
}

test("make prints a short line a step", (context) => {
  assert.deepEqual(make(context), ["  compile c/base/maths.c", "  compile c/base/text.c"]);
});

test("make V=1 prints the commands instead", (context) => {
  const lines = make(context, "V=1");
  assert.equal(lines.length, 2);
  assert.match(lines[0], / -c c\/base\/maths\.c -o \S+maths\.o$/);
  assert.match(lines[1], / -c c\/base\/text\.c -o \S+text\.o$/);
});

test("make -s prints nothing", (context) => {
  assert.deepEqual(make(context, "-s"), []);
});
