// The static and the growing kind.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { RELEASE, testCommand } from "../support/command.js";

testCommand("a static filter holds its keys, in any order and with repeats", (scratch) => {
  const { ok, info, read, refused } = scratch;
  ok("seq 20000 | isobloom build --kind static -p 0.1% -o f");
  ok("(seq 20000 -1 1; seq 99) | isobloom build --kind static -p 0.1% --threads 1 -o - | cmp - f");
  assert.equal(ok("seq 20000 | isobloom check -c f"), "20000\n");
  assert.deepEqual([info("f").kind, info("f").added], ["static", 20_000]);
  assert.ok(8 * read("f").length <= 1.05 * 20_000 * Math.log2(1000));
  const planned = JSON.parse(ok("isobloom plan --kind static -n 20k -p 0.1% --json"));
  assert.ok(Math.abs(planned.byteLength / read("f").length - 1) < 0.03);
  assert.doesNotMatch(ok("isobloom info f; isobloom plan --kind static -n 9"), /Hashes|Bits set/);
  for (const command of ["add f", "remove f", "merge f f -o g"]) {
    refused(`isobloom ${command}`, /static/, "1");
  }
  refused("isobloom build --kind static -n 9 -o g", /--capacity/);
});

testCommand("check -k reads only what it needs of a static file", ({ ok, run, read, write }) => {
  ok("seq 100000 | isobloom build --kind static -o f");
  assert.equal(ok("isobloom check f --max-bytes 1 -k 1 -k 99999"), "1\n99999\n");
  assert.equal(
    ok("gzip <f >f.gz; isobloom check f.gz -k 7; cat f | isobloom check - -k 7"),
    "7\n7\n",
  );

  write("f", read("f").fill(0, 50_000, 50_100));
  const keys = Array.from({ length: 200 }, (_, i) => `-k ${i + 1}`).join(" ");
  const { status, stdout, stderr } = run(`isobloom check f -v ${keys}`);
  assert.deepEqual([status, stdout], [2, ""], "damage is an error, and never an absent key");
  assert.match(stderr, /^isobloom: f: .*damaged/);
});

testCommand(
  "a large static filter is built in TMPDIR, which it leaves empty",
  ({ ok, names, refused }) => {
    const build = "isobloom build --kind static -o f < <(seq 2500000)";
    refused(`TMPDIR=missing ${build}`, /temporary/);
    ok(`TMPDIR=. ${build}; isobloom check f -k 2500000`);
    assert.deepEqual(names(), ["f"]);
  },
  RELEASE,
);

testCommand("a growing filter needs no size, and keeps its rate", ({ ok, run }) => {
  const grow = "seq 100 | TMPDIR=missing isobloom build -q --kind growing -o f";
  assert.equal(run(`${grow}; seq 100000 | isobloom add f`).stderr, "");
  assert.equal(ok("seq 100000 | isobloom check -c f"), "100000\n");
  assert.ok(Number(ok("seq 100001 200000 | isobloom check -c f")) <= 1000);
});

testCommand("a window forgets by the system's clock", async ({ ok, info, start, refused }) => {
  ok("isobloom build --kind growing --window 36h -o long", "ant");
  assert.equal(ok("isobloom add long <<<bee; isobloom check long", "ant\nbee\n"), "ant\nbee\n");
  assert.equal(info("long").window, 36 * 3600e3);
  assert.match(ok("isobloom info long"), /^Window +36h$/m);

  ok("isobloom build --kind growing --window 1s -o f", "ant");
  const running = start("isobloom check -v f");
  await sleep(1300);
  running.stdin.end("ant\n");
  assert.equal(await running.nextLine(), "ant");
  assert.equal(ok("isobloom check -v f -k ant"), "ant\n");
  refused("isobloom build --window 1h -o g", /--window.*growing/);
  refused("isobloom build --kind growing --window 24 -o g", /--window must .*unit.*"24"/);
});
