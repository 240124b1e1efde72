// The examples of docs/lists.md and docs/suppression-list.md.
import assert from "node:assert/strict";
import { RELEASE, replay, testCommand } from "../support/command.js";
import { assertSameBytes } from "../support/helpers.js";
import { examplesOf, withAssertions } from "../support/manual.js";

function runProgram({ linkPackage, ok, write }, code) {
  write("example.mjs", withAssertions(code));
  linkPackage();
  ok(`${process.execPath} example.mjs`);
}

testCommand(
  "the examples of docs/lists.md give what they say",
  (scratch) => {
    for (const code of examplesOf("docs/lists.md", "js")) runProgram(scratch, code);
    const printed = examplesOf("docs/lists.md", "sh").map((script) => scratch.ok(script));
    assert.deepEqual(printed, ["jo@example.com\n", "track.example\n"]);
  },
  RELEASE,
);

testCommand(
  "the suppression list guide gives one filter from the command and from Node",
  (scratch) => {
    const blocks = (language) => examplesOf("docs/suppression-list.md", language);
    const [optouts, mailing] = blocks("csv");
    scratch.write("optouts.csv", optouts);
    scratch.write("send.csv", mailing);
    replay(scratch, blocks("console").join(""));
    scratch.ok("mv optouts.ibf from-command.ibf");
    runProgram(scratch, blocks("js")[0]);
    assertSameBytes(scratch.read("optouts.ibf"), scratch.read("from-command.ibf"));
  },
  RELEASE,
);
