// The C library's own promises: the programs of test/c, and what its objects hold.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { built, native, PROGRAM_FOLDERS, sanitized, testEach } from "../support/backends.js";
import { temporaryFolder } from "../support/folder.js";
import { assertSameBytes, filled, KINDS } from "../support/helpers.js";

for (const folder of PROGRAM_FOLDERS) {
  test(`${folder}/calls: NULL arguments, buffers, callbacks, batches and threads`, () => {
    execFileSync(built(`${folder}/calls`));
  });

  test(`${folder}/allocations: a failed allocation leaks nothing and changes nothing`, (context) => {
    const cwd = temporaryFolder(context);
    const report = execFileSync(built(`${folder}/allocations`), { cwd, encoding: "utf8" });
    assert.deepEqual(readdirSync(cwd).sort(), ["static.ibf", "subject.ibf"]);
    assert.match(report, /^clone: [1-9]\d* allocations$/m, "some allocation was made to fail");
  });
}

testEach(
  "dumping into buffers prefilled with 00 and with ff gives the same bytes",
  ({ Filter }) => {
    for (const kind of KINDS) {
      const filter = filled(Filter, { kind, capacity: 11 }, ["a"]);
      assertSameBytes(filter.dump({ fill: 0 }), filter.dump({ fill: 255 }));
    }
  },
  [native, sanitized],
);

test("the library keeps no global state but its choice of instructions, and neither prints nor aborts", () => {
  const symbols = execFileSync("nm", ["--format=sysv", built("libisobloom.a")], {
    encoding: "utf8",
  });
  assert.match(symbols, /^isobloom_create\s*\|.*\|\.text/m);
  const writable = symbols.matchAll(
    /^(\S+?)\s*\|.*\|\.(t?bss|t?data|data\.rel|data\.rel\.local)$/gm,
  );
  assert.deepEqual(
    Array.from(writable, ([, name]) => name),
    process.arch === "x64" ? ["processor_vectors"] : [],
  );
  assert.doesNotMatch(symbols, /^(abort|exit|__assert_fail|puts|perror|v?f?printf|stderr)\s*\|/m);
});
