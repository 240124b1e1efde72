// Flags, help and the manuals.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { RELEASE, replay, SANITIZED, testCommand } from "../support/command.js";
import { codeBlocks } from "../support/manual.js";
import { inProject } from "../support/paths.js";

const COMMANDS = [
  "build",
  "add",
  "remove",
  "check",
  "uniq",
  "info",
  "plan",
  "merge",
  "convert",
  "shell",
];

testCommand(
  "a mistyped flag or value names itself",
  ({ ok, refused }) => {
    ok("isobloom build -o f");
    for (const [words, message] of [
      ["biuld", /"biuld" is not a command/],
      ["plan --capacit 5", /unknown flag "--capacit"/],
      ["check f -cx", /unknown flag "-cx"/],
      ["check f --json", /--json does not go with check/],
      ["add f -n 5", /-n does not go with add/],
      ["plan -n", /--capacity needs a value/],
      ["plan -n 5 --kind=", /--kind needs a value/],
      ["plan -n 5 --json=yes", /--json takes no value/],
      ...["0", "-5", "1.5", "1.000", "1e-1", "nan", "0x10", "5x", "1e30"].map((value) => [
        `plan -n ${value}`,
        new RegExp(`--capacity must .* not "${value}"`),
      ]),
      ...["0", "1", "5", "-1", "100%", "nan", "%", "1%%"].map((value) => [
        `plan -n 5 -p ${value}`,
        new RegExp(`--error-rate must .* not "?${value}"?\n`),
      ]),
      ["plan -n 5 -p 1e-9 --kind blocked", /blocked.*--error-rate must .*, not 1e-9/],
      ["plan -n 5 --seed 18446744073709551616", /--seed .*"18446744073709551616"/],
      ["plan --bits 8 --hashes 256", /--hashes .*256/],
      ["plan --bits 8 --hashes 1 -p 0.01", /--bits .*--error-rate/],
      ["plan --bits 8 --hashes 1 -n 5", /--bits .*--capacity/],
      ["plan -n 5 --threads 0", /--threads must .*"0"/],
      ["plan", /--capacity/],
      ["build --hashes 3 -o g", /--bits and --hashes/],
      ["build -n 1e15 -o g", /too large/],
      ["build -n 1e11 -o g", /too large.*--max-bytes/],
      ["build --key-type int -o g", /--key-type must be one of text, integer, .*uuid, not "int"/],
      ["convert f --to guva -o g", /--to must .*"guva"/],
      ["convert f --from guva -o g", /--from must .*"guva"/],
      ["build", /-o FILE/],
      ["check", /needs a FILE/],
      ["info f extra", /"extra"/],
    ]) {
      refused(`isobloom ${words}`, message);
    }
  },
  SANITIZED,
);

testCommand("a count or a rate gives the same file however it is written", ({ ok, info }) => {
  ok("isobloom build --capacity 1500 --error-rate 0.0007 -o f");
  assert.deepEqual([info("f").capacity, info("f").errorRate], [1500, 0.0007]);
  for (const flags of [
    "-n 1.5e3 -p 0.07%",
    "-n15E2 -p7e-2%",
    "-qn 1500 --error-rate=7e-4",
    "-n 1,500 -p 0,07%",
    "-n 1.5k -p .0007",
  ]) {
    ok(`isobloom build ${flags} -o - | cmp - f`);
  }
});

testCommand("each command has help, whose example runs", ({ ok, run }) => {
  ok("echo alice@example.com | tee today.txt >emails.txt; echo INIT 9 0.1 >lesson.txt");
  ok(
    "isobloom build --kind counting -o counts.ibf; isobloom build -o monday.ibf; cp monday.ibf tuesday.ibf",
  );
  for (const command of [...COMMANDS, ""]) {
    const help = ok(`isobloom ${command} --help`);
    assert.match(ok("isobloom --help"), new RegExp(`^  ${command}`, "m"));
    assert.ok(help.includes(`\nExample:\n  isobloom ${command}`), command);
    ok(help.split("Example:\n")[1]);
  }
  assert.deepEqual(run("isobloom"), { status: 2, stdout: "", stderr: ok("isobloom --help") });
  const { version } = JSON.parse(readFileSync(inProject("package.json"), "utf8"));
  assert.equal(ok("isobloom --version"), `isobloom ${version}\n`);
});

testCommand(
  "the man page and the docs have every command and flag",
  ({ ok, run }) => {
    const help = ok(COMMANDS.map((command) => `isobloom ${command} --help`).join(";"));
    const flags = new Set(help.match(/(?<= )--?[a-z][a-z-]*/g));
    const page = run("groff -man -ww -Tascii -P-cbou $PROJECT/c/cli/isobloom.1");
    assert.deepEqual([page.status, page.stderr], [0, ""]);
    assert.ok(flags.has("--no-progress") && flags.has("-k"));
    for (const manual of [page.stdout, ok("cat $PROJECT/docs/command.md")]) {
      for (const word of [...COMMANDS, ...flags])
        assert.match(manual, new RegExp(`[ \`]${word}\\b`));
    }
  },
  RELEASE,
);

testCommand("the examples of the docs print what they show", (scratch) => {
  const blocks = codeBlocks("docs/command.md");
  assert.ok(blocks.length > 0 && blocks.every(({ language }) => language === "console"));
  for (const { text } of blocks) replay(scratch, text);
});
