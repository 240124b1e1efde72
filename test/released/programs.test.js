// A program that was written against the release prints what it printed then.
import assert from "node:assert/strict";
import { RELEASE, testCommand } from "../support/command.js";
import { inProject } from "../support/paths.js";
import { startServer } from "../support/redis.js";
import { RELEASED_HEADER, recorded, runC, runJavaScript, runScript } from "./release.js";

const printed = (name) => recorded(`printed/${name}.txt`).toString();

testCommand("a shell script", (scratch) => assert.equal(runScript(scratch), printed("script")));

testCommand(
  "a JavaScript program",
  async (scratch) => {
    const redis = await startServer();
    try {
      assert.equal(runJavaScript(scratch, inProject(""), redis), printed("javascript"));
    } finally {
      await redis.stop();
    }
  },
  RELEASE,
);

for (const [which, headers] of [
  ["the released", RELEASED_HEADER],
  ["today's", "$PROJECT/c/include"],
]) {
  testCommand(
    `a C program, compiled with ${which} header and run with today's shared library`,
    (scratch) => assert.equal(runC(scratch, inProject(""), headers), printed("c")),
    RELEASE,
  );
}
