// The two programs of docs/deduplicate.md.
import assert from "node:assert/strict";
import { RELEASE, testCommand } from "../support/command.js";
import { examplesOf } from "../support/manual.js";

const example = (language) => examplesOf("docs/deduplicate.md", language)[0];
const PIPELINE = `list-urls() { cat; }; crawl() { cat; }; ${example("sh")}`;
const NODE = `${process.execPath} seen.mjs`;

function install({ linkPackage, write }) {
  linkPackage();
  write("seen.mjs", example("js"));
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
