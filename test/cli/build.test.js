// build, plan, info, add, remove and merge, against the vectors and mathematics.
import assert from "node:assert/strict";
import { flagsOf, RELEASE, SANITIZED, testCommand } from "../support/command.js";
import { readVectors } from "../support/vectors.js";

/** Only --raw can give the empty key or one with spaces at its ends, and it gives bytes. */
function listFor({ keyType = "text" }, keys) {
  if (keyType === "integer") return { flag: "", lines: keys.join("\n") };
  const bytes = keys.map((key) => Buffer.from(key, keyType === "bytes" ? "hex" : "utf8"));
  const plain = keys.filter((_, i) => bytes[i].includes("\n"));
  const raw = bytes.filter((key) => !key.includes("\n")).flatMap((key) => [key, Buffer.of(10)]);
  return { flag: "--raw", lines: Buffer.concat(raw), plain: plain.join("\n") };
}

testCommand(
  "build, add and remove write the vectors' files, and info gives their statistics",
  ({ ok, read, info }) => {
    for (const { name, options, added, removed, hex, stats } of readVectors("files")) {
      if (options.scheme?.startsWith("meziantou") && (options.keyType ?? "text") === "text")
        continue; // its text takes no --raw
      const apply = (command, keys) => {
        const { flag, lines, plain } = listFor(options, keys);
        ok(`isobloom ${command} ${flag}`, lines);
        if (plain) ok(`isobloom ${command.startsWith("remove") ? "remove" : "add"} f`, plain);
      };
      apply(`build ${flagsOf(options)} -o f`, added);
      if (removed.length > 0) apply("remove f", removed);
      assert.equal(read("f").toString("hex"), hex, name);
      const shown = info("f");
      for (const [field, value] of Object.entries(stats)) {
        const close = value === null ? null : Math.abs(shown[field] - value) <= 1e-9 * value;
        assert.ok(close ?? shown[field] === null, `${name}: ${field} is ${shown[field]}`);
      }
    }
  },
  SANITIZED,
);

testCommand(
  "plan gives the vectors' sizes",
  ({ ok }) => {
    for (const { rule, capacity, errorRate, bits, hashes } of readVectors("sizing")) {
      const how = rule === "blocked" ? "--kind blocked" : `--sizing ${rule}`;
      const planned = JSON.parse(ok(`isobloom plan -n ${capacity} -p ${errorRate} ${how} --json`));
      assert.deepEqual(planned, { bits, hashes, byteLength: Math.ceil(bits / 8) });
    }
  },
  RELEASE,
);

testCommand("info --json is one flat object with JavaScript's names", ({ ok, info }) => {
  ok("isobloom build --bits 1 --hashes 1 --seed 18446744073709551615 -o f", "a\na\n");
  assert.deepEqual(info("f"), {
    kind: "classic",
    keyType: "text",
    scheme: "xxh128",
    bits: 1,
    hashes: 1,
    seed: "18446744073709551615",
    capacity: null,
    errorRate: null,
    byteLength: 1,
    added: 2,
    load: null,
    setBits: 1,
    fill: 1,
    estimatedCount: null,
    estimatedErrorRate: 1,
    ignoreCase: false,
    window: null,
  });
  assert.match(ok("isobloom info f"), /Capacity +unknown\n.*Estimated keys +too many to tell\n/s);
});

testCommand("info reads well", ({ ok }) => {
  const shown = ok("seq 5000 | isobloom build -n 1e6 -o - | isobloom info -");
  assert.match(shown, /^Bits +9,592,955 \(9\.6 a key\)$/m);
  assert.match(shown, /^Size +1\.14 MiB \(1,199,120 bytes\)$/m);
  assert.match(shown, /^Keys added +5,000 \(0\.5% of capacity\)$/m);
});

testCommand("with no size, the capacity is the number of keys", ({ ok, info }) => {
  ok("isobloom build -o f", "a\n\nb\na\n");
  assert.equal(info("f").capacity, 3);
  ok("rm f; isobloom build -o f", "\n");
  assert.deepEqual([info("f").capacity, info("f").added], [1, 0]);
});

testCommand(
  "build copies only a pipe that it must count to TMPDIR, and leaves nothing there",
  (scratch) => {
    const { ok, refused } = scratch;
    refused("TMPDIR=missing isobloom build -o f", /missing: .*temporary file.*TMPDIR/, "a\n");
    ok(
      "seq 9 >list; export TMPDIR=missing; isobloom build list -o f; isobloom build -n 9 -o f",
      "a",
    );
    ok("TMPDIR=. isobloom build -o f", "a\n");
    refused("ulimit -f 1; isobloom build -o f < <(seq 9999)", /cannot keep a copy.*too large/);
    assert.deepEqual(scratch.names(), ["f", "list"]);
  },
);

testCommand("a list that changes between the passes is refused", ({ ok, refused }) => {
  // The pipe is opened once the file has been counted, and ends once it has been changed.
  for (const change of ["echo more >>list", ": >list", "seq 3 >new; mv new list"]) {
    ok("seq 9 >list; rm -f fifo; mkfifo fifo");
    refused(`{ ${change}; } 3>fifo & isobloom build list fifo -o f`, /list: the list changed/);
  }
  ok("test ! -e f");
});

testCommand("the closing note gives the size, the count and the first key", ({ run, read }) => {
  const note = (flags, list) => run(`isobloom build -o f ${flags}`, list).stderr;
  const first = note("", "\ufeffid;name\r\nb\n");
  assert.equal(
    first,
    `isobloom: wrote ${read("f").length} bytes to f: 2 keys, the first "id;name"\n`,
  );
  assert.match(note("", "\x1b[2J\u009b\n"), /1 key, the first "\\x1b\[2J\\u009b"\n$/);
  assert.match(note("", "漢".repeat(999)), /the first "漢{27}\.\.\."\n$/);
  assert.match(note("--key-type integer", "-5\n"), /the first -5\n$/);
  assert.match(note("", "Cisco \n a\nb\n"), /"Cisco"; 2 lines lost white space at an end.*--raw/);
  assert.match(run("isobloom add f", "a \n").stderr, /1 line lost white space at an end.*--raw/);
  assert.match(note("-n 1", ""), /0 keys\n$/);
  assert.equal(note("-q", "a\n"), "");
});

testCommand("a filter well over its capacity brings a warning with its error rate", ({ run }) => {
  const warning = /warning: .*capacity of 10,000.*error rate is now ([\d.]+)%.*--kind growing/;
  assert.doesNotMatch(run("seq 10500 | isobloom build -n 1e4 -o f").stderr, /warning/);
  assert.equal(run("seq 10500 | isobloom add f").stderr, "", "duplicates do no harm");
  assert.match(run("seq 20000 | isobloom add f").stderr, warning);
  assert.match(run("isobloom merge f f -o g").stderr, warning);
  assert.equal(run("seq 20000 | isobloom add -q f").stderr, "");
  assert.match(run("seq 100 | isobloom build -p 0.99 -o g").stderr, /every key passes.*lower/);
  const { status, stderr } = run("seq 20000 | isobloom build -n 1e4 -o f");
  const expected = 100 * (1 - Math.exp((-7 * 20_000) / 95_930)) ** 7;
  assert.ok(Math.abs(stderr.match(warning)[1] - expected) < 1, stderr);
  assert.equal(status, 0);
});

testCommand("remove takes an absent key, and only a counting filter", ({ ok, refused }) => {
  ok("seq 5 | isobloom build --kind counting -n 999 -o f; seq 4 9 | isobloom remove f");
  assert.equal(ok("seq 9 | isobloom check f"), "1\n2\n3\n");
  ok("seq 5 | isobloom build -o classic");
  refused("isobloom remove classic", /classic: .*counting/);
});

testCommand("merge gives the union or the intersection", ({ ok, refused }) => {
  ok("for n in 1 4 7; do seq $n $((n + 2)) | isobloom build -n 999 -o part$n; done");
  ok("seq 9 | isobloom build -n 999 -o all; isobloom merge part? -o - | cmp - all");
  ok("isobloom merge --intersect all - -o common <part4");
  assert.equal(ok("seq 9 | isobloom check common"), "4\n5\n6\n");
  ok("isobloom merge part1 part4 part7 -o part4; cmp part4 all");

  ok("isobloom build -n 999 --seed 5 -o other");
  refused("isobloom merge all other -o all", /all and other: .*seed: 0 and 5/);
  ok("cmp part4 all");
});
