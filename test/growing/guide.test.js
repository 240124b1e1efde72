// The Node program of docs/deduplicate.md, when its output fails. test/cli/deduplicate.test.js runs
// it beside the pipeline.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { RELEASE, testCommand } from "../support/command.js";
import { range } from "../support/helpers.js";
import { examplesOf } from "../support/manual.js";

const NODE = `${process.execPath} seen.mjs`;
const [PROGRAM] = examplesOf("docs/deduplicate.md", "js");
/** Far more than a pipe holds. */
const LINES = range(2000, (index) => `${index}`.padEnd(500, "."));

function install({ linkPackage, write }, program) {
  linkPackage();
  write("seen.mjs", program);
  write("lines", `${LINES.join("\n")}\n`);
}

testCommand(
  "lines that met a closed pipe are printed by the next run",
  (scratch) => {
    install(scratch, PROGRAM);
    assert.equal(scratch.run(`${NODE} < lines | head -n 1`).stdout, `${LINES[0]}\n`);
    assert.ok(scratch.ok(`${NODE} < lines`).endsWith(`${LINES.slice(-1000).join("\n")}\n`));
  },
  RELEASE,
);

testCommand(
  "a run that is killed after a save, with its output blocked, drops no line",
  async (scratch) => {
    assert.match(PROGRAM, /60_000/);
    install(scratch, PROGRAM.replace("60_000", "200"));
    scratch.ok("mkfifo output");
    const reader = scratch.start("sh -c 'exec 3< output; read go; cat <&3 > printed'");
    const { pid, ended } = scratch.start(`${NODE} < lines > output`);
    for (let waits = 0; !existsSync(scratch.path("seen.ibf")); waits++) {
      assert.ok(waits < 1000, "it never saves");
      await setTimeout(20);
    }
    process.kill(pid, "SIGKILL");
    await ended;
    reader.stdin.end("go\n");
    await reader.ended;

    const [first, second] = [`${scratch.read("printed")}`, scratch.ok(`${NODE} < lines`)];
    const printed = new Set([first, second].flatMap((text) => text.split("\n")));
    assert.equal(LINES.filter((line) => !printed.has(line)).length, 0);
  },
  RELEASE,
);
