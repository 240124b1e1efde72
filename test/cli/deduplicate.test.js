// The two programs of docs/deduplicate.md.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { RELEASE, testCommand } from "../support/command.js";
import { range } from "../support/helpers.js";
import { examplesOf } from "../support/manual.js";

const example = (language) => examplesOf("docs/deduplicate.md", language)[0];
const PIPELINE = `list-urls() { cat; }; crawl() { cat; }; ${example("sh")}`;
const NODE = `${process.execPath} seen.mjs`;
const PROGRAM = example("js");
/** Far more than a pipe holds. */
const LINES = range(2000, (index) => `${index}`.padEnd(500, "."));
const LIST = `${LINES.join("\n")}\n`;

function install({ linkPackage, write }, program = PROGRAM) {
  linkPackage();
  write("seen.mjs", program);
}

testCommand(
  "the pipeline and the Node program each take over the other's keys",
  (scratch) => {
    const { ok, info } = scratch;
    install(scratch);
    for (const [first, second] of [
      [PIPELINE, NODE],
      [NODE, PIPELINE],
    ]) {
      assert.equal(ok(`rm -f seen.ibf; ${first}`, "ant\nbee\nant\n"), "ant\nbee\n");
      assert.equal(ok(second, "bee\ncat\n"), "cat\n");
      assert.equal(ok(first, "cat\ndog\nant\n"), "dog\n");
      assert.deepEqual([info("seen.ibf").window, info("seen.ibf").errorRate], [86_400_000, 1e-6]);
    }
  },
  RELEASE,
);

testCommand(
  "the Node program saves when it is stopped, and forgets after a day",
  async (scratch) => {
    const { ok, write, start } = scratch;
    install(scratch);
    const { pid, stdin, nextLine, ended } = start(NODE);
    stdin.write("ant\n");
    assert.equal(await nextLine(), "ant");
    process.kill(pid, "SIGTERM");
    assert.deepEqual(await ended, { status: 0, signal: null, stderr: "" });

    const after = (hours) => {
      write("later.cjs", `const { now } = Date; Date.now = () => now() + ${hours} * 3600e3;`);
      return ok(`NODE_OPTIONS='-r ./later.cjs' ${NODE}`, "ant\n");
    };
    assert.equal(after(23.9), "");
    assert.equal(after(23.9 + 30.1), "ant\n");
  },
  RELEASE,
);

testCommand(
  "lines that met a closed pipe are printed by the next run",
  (scratch) => {
    install(scratch);
    scratch.write("lines", LIST);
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
    scratch.write("lines", LIST);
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
