// The command on several threads.
import assert from "node:assert/strict";
import { testCommand, withFixedAddresses } from "../support/command.js";

testCommand("bytes and output do not depend on the threads", ({ ok, run, write }) => {
  const rows = Array.from({ length: 40_000 }, (_, i) => `${i},${i % 997 ? `key${i}` : ""}`);
  rows[20_000] = `long,${"x".repeat(600_000)}`;
  const table = (some) => `id,key\n${some.join("\n")}\n`;
  write("all", table(rows));
  const added = rows.filter((row, i) => i % 2 === 0 && !row.endsWith(","));
  write("half", table(added));
  for (const kind of ["--kind blocked", "--scheme murmur3", "--kind classic"]) {
    const build = `isobloom build half --column key -n 4e6 ${kind}`;
    ok(`${build} --threads 1 -o f; ${build} --threads 3 -o - | cmp - f`);
  }
  for (const threads of [1, 3]) {
    const check = `isobloom check f --column key --threads ${threads}`;
    assert.equal(ok(`${check} all`), table(added));
    const { status, stdout, stderr } = run(`(cat all; echo short) | ${check}`);
    assert.deepEqual([status, stdout], [2, table(added)]);
    assert.match(stderr, /line 40002/);
  }
});

testCommand(
  "the threads of build, add and check have no data race",
  (scratch) => {
    const isobloom = `${withFixedAddresses(scratch)} isobloom`;
    scratch.ok(`seq 100000 >list; ${isobloom} build list -n 4e6 --threads 3 -o f
      seq 100001 150000 | tee -a list | ${isobloom} add f --threads 3
      ${isobloom} check f list --threads 3 | cmp - list`);
  },
  { "thread-sanitized": "build/thread" },
);
