import assert from "node:assert/strict";
import { isUtf8 } from "node:buffer";
import { Filter } from "isobloom";
import { testCommand } from "../support/command.js";

testCommand(
  "the shell answers each line at once, and JavaScript loads its dump",
  async (scratch) => {
    const { stdin, nextLine, ended } = scratch.start("isobloom shell");
    const ask = (line) => stdin.write(line) && nextLine();
    assert.equal(await ask("\ufeffinit 12 10%\r\n"), "OK m=58 k=3");
    assert.equal(await ask("\n \n Add \t ant \r"), "OK");
    assert.equal(await ask("ADD bee\n"), "OK");
    assert.equal(await ask("check ant\n"), "MAYBE");
    assert.equal(await ask("CHECK ant bee\n"), "NO");
    assert.equal(await ask("STATS\n"), "m=58 k=3 added=2 load=0.17 set=6");
    const hex = await ask("DUMP\n");
    assert.equal(hex, "0221000000111000");
    assert.equal(await ask("ADD bee\n"), "OK");
    assert.equal(await ask("STATS\n"), "m=58 k=3 added=3 load=0.25 set=6");
    assert.equal(await ask("INIT 1000 0.01\n"), "OK m=9586 k=7");
    stdin.end("STATS");
    assert.equal(await nextLine(), "m=9586 k=7 added=0 load=0.00 set=0");
    assert.deepEqual(await ended, { status: 0, signal: null, stderr: "" });

    const loaded = Filter.loadHex(hex, {
      format: "raw",
      scheme: "murmur3",
      bits: 58,
      hashes: 3,
      keyType: "text",
    });
    assert.ok(loaded.has("ant") && loaded.has("bee"));
  },
);

testCommand("a bad line gets one answer and changes nothing", ({ run }) => {
  const steps = [
    ["ADD ant", /^ERROR .*INIT/],
    ["DUMP", /^ERROR .*INIT/],
    ["INIT 12 0.1", /^OK/],
    ["ADD ant", /^OK/],
    ["INIT 12", /^ERROR INIT needs/],
    ["INIT 12 0.1 3", /^ERROR INIT needs/],
    ["INIT 0.1 12", /^ERROR capacity .*"0\.1"/],
    ["INIT 0 0.1", /^ERROR capacity .*"0"/],
    ["INIT 12 1", /^ERROR error rate .*not 1$/],
    ["INIT 12 nan", /^ERROR error rate .*"nan"/],
    ["INIT 1e15 0.1", /^ERROR .*too large/],
    ["ADD  ", /^ERROR ADD needs a key/],
    ["STATS now", /^ERROR STATS takes nothing/],
    ["REMOVE ant", /^ERROR "REMOVE"/],
    ["ADD caf\xe9", /^ERROR .*UTF-8/],
    ["ADD a\0b", /^ERROR .*UTF-8/],
    [`ADD ${"x".repeat(2 ** 24)}`, /^ERROR .*16 MiB/],
    ["STATS", /^m=58 k=3 added=1 load=0.08 set=3$/],
  ];
  const input = Buffer.from(steps.map(([line]) => line).join("\n"), "latin1");
  const { status, stdout, stderr } = run("isobloom shell", input);
  const answers = stdout.trimEnd().split("\n");
  assert.deepEqual([status, stderr, answers.length], [2, "", steps.length]);
  for (const [i, [, expected]] of steps.entries()) assert.match(answers[i], expected);
});

testCommand("flags change the shell's defaults", ({ ok, run, refused }) => {
  assert.equal(ok("isobloom shell --sizing optimal", "INIT 1e6 0.01"), "OK m=9592955 k=7\n");
  assert.equal(ok("isobloom shell --kind blocked", "INIT 1 0.1"), "OK m=256 k=8\n");
  assert.match(
    run("isobloom shell -q --key-type integer", "INIT 9 .1\nDUMP\nADD x").stdout,
    /^ERROR.*"x"\n$/,
  );
  refused("isobloom shell --scheme murmur", /--scheme .*"murmur"/);
});

testCommand("a line is text exactly when it is valid UTF-8", ({ run }) => {
  const leads = [0x7f, 0x80, 0xc1, 0xc2, 0xdf, 0xe0, 0xe1, 0xed, 0xef, 0xf0, 0xf1, 0xf4, 0xf5];
  const seconds = [0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0];
  const tails = [[], [0x80], [0x41], [0xbf, 0xbf], [0x80, 0xc0]];
  const keys = leads.flatMap((lead) =>
    seconds.flatMap((second) => tails.map((tail) => Buffer.of(lead, second, ...tail))),
  );
  const input = `INIT 999 0.1\n${keys.map((key) => `ADD ${key.toString("latin1")}\n`).join("")}`;
  const { stdout } = run("isobloom shell", Buffer.from(input, "latin1"));
  assert.deepEqual(
    stdout.split("\n").slice(1, -1),
    keys.map((key) => (isUtf8(key) ? "OK" : "ERROR the line is not UTF-8 text")),
  );
});
