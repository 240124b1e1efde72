// The examples of docs/lists.md and docs/suppression-list.md.
import assert from "node:assert/strict";
import { RELEASE, replay, testCommand } from "../support/command.js";
import { assertSameBytes, range } from "../support/helpers.js";
import { examplesOf, withAssertions } from "../support/manual.js";
import { sample } from "./support.js";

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
    assert.deepEqual(printed, ["jo@example.com\n"]);
  },
  RELEASE,
);

testCommand(
  "the block-list guide takes the names out of patterns, and asks a name's parents",
  (scratch) => {
    const [, extract] = examplesOf("docs/block-list.md", "sh");
    const names = range(12, (at) => `ads${at + 1}.example.com\n`).join("");
    for (const name of ["adblock.txt", "wildcard.txt", "dnsmasq.txt"]) {
      scratch.write("patterns.txt", `${sample(`tricky/${name}`)}`.replace(/\n$/, "\r\n"));
      assert.equal(scratch.ok(`${extract}cat domains.txt`), names, name);
    }
    scratch.ok("isobloom build domains.txt -p 1e-6 -o blocklist.ibf");
    runProgram(scratch, examplesOf("docs/block-list.md", "js")[0]);

    const others = "||ads.example^$third-party\naddress=/a.example/b.example/\nplain.example\n";
    scratch.write("patterns.txt", `*.taken.example\n${others}`);
    assert.equal(scratch.ok(`${extract}cat skipped.txt`), others);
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
