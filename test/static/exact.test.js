// Static filters that are built with `exactFor`.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { test } from "node:test";
import { Filter } from "isobloom";
import { load, open } from "isobloom/lite";
import { openFilter } from "isobloom/node";
import { startHost } from "../lite/host.js";
import { testEach } from "../support/backends.js";
import { scratchFor, testCommand } from "../support/command.js";
import { assertFlipsRefused } from "../support/files.js";
import { assertSameBytes, fault, keysOf, range, sum } from "../support/helpers.js";
import { HEAD_BYTES, Reader, resealed } from "./reader.js";
import { staticOf } from "./support.js";

const MEMBERS = keysOf("member ", 9000);
const OTHERS = keysOf("other ", 120_000);
const ABSENT = keysOf("absent ", 2000);
const OPTIONS = { kind: "static", errorRate: 0.25 };
const exactOf = (keys, exactFor, options) =>
  Filter.from(keys, { ...OPTIONS, exactFor, ...options });
const FILE = Buffer.from(exactOf(MEMBERS, OTHERS).dump());

const integers = (first, length) => new Int32Array(length).map((_, at) => first + at);
const blobOf = (keys) => new Blob([keys.join("\n")]);

/** log2 of the number of ways to choose the members from both lists. */
const floorBits = (members, others) => sum(range(members, (i) => Math.log2(1 + others / (i + 1))));

test("every answer in both lists is right, and other keys pass at the error rate", () => {
  const absent = integers(2e9, 100_000);
  for (const [seed, [members, others]] of [
    [0, 50],
    [1, 0],
    [1, 300_000],
    [100, 100],
    [3583, 1],
    [3584, 50_000],
    [20_000, 20_000],
  ].entries()) {
    for (const errorRate of [0.9, 0.5, 0.01, 1e-9]) {
      const label = `${members} and ${others} at ${errorRate}`;
      const all = integers(0, members + others);
      const filter = exactOf(all.subarray(0, members), all, {
        errorRate,
        seed,
        keyType: "integer",
      });
      assert.deepEqual(filter.hasEach(all), new Uint8Array(all.length).fill(1, 0, members), label);
      const { estimatedErrorRate: rate, added } = filter.stats();
      assert.ok(rate <= errorRate && added === members, label);
      const expected = rate * absent.length;
      assert.ok(
        Math.abs(sum(filter.hasEach(absent)) - expected) <= 5 * Math.sqrt(expected) + 1,
        label,
      );
    }
  }
});

test("the size is within 1.2 times a plain filter's, or 1.25 times the floor", () => {
  const members = integers(0, 30_000);
  for (const [others, errorRate] of [
    [1000, 0.5],
    [30_000, 0.5],
    [100_000, 0.5],
    [2e6, 0.5],
    [30_000, 0.1],
    [1e6, 0.01],
    [1e6, 1e-3],
  ]) {
    const options = { errorRate, keyType: "integer" };
    const size = exactOf(members, integers(1e9, others), options).dump().length;
    const plain = staticOf(members, options).dump().length;
    const most = Math.max(1.2 * plain, (1.25 * floorBits(members.length, others)) / 8);
    assert.ok(size <= most, `${others} at ${errorRate}: ${size} bytes, over ${most}`);
  }
});

test("outsiders that would not have passed cost next to nothing", () => {
  const options = { errorRate: 1e-6 };
  const plain = staticOf(MEMBERS, options);
  assert.equal(sum(plain.hasEach(ABSENT)), 0);
  assert.ok(exactOf(MEMBERS, ABSENT, options).byteLength <= 1.02 * plain.byteLength);
});

test("the plain reader gives the same answers and the same rate, and the bytes stay", () => {
  const asked = [...MEMBERS.slice(0, 1000), ...OTHERS.slice(0, 2000)];
  for (const file of [FILE, exactOf(MEMBERS, OTHERS.slice(0, 2000), { errorRate: 0.5 }).dump()]) {
    const [reader, filter] = [new Reader(file), Filter.load(file)];
    assert.deepEqual(reader.hasEach(asked), new Uint8Array(3000).fill(1, 0, 1000));
    assert.deepEqual(filter.hasEach(ABSENT), reader.hasEach(ABSENT));
    assert.ok(Math.abs(filter.stats().estimatedErrorRate - reader.errorRate()) < 1e-12);
  }
  assert.equal(
    createHash("sha256").update(FILE).digest("hex"),
    "56f2bd6628c3d2b48e65db9d15c8026fe8ccd836ec839d8d73f13e3bec33b127",
  );
});

test("the two sets decide the bytes, in any order and through any call", async () => {
  const [members, others] = [MEMBERS.toReversed(), [...OTHERS.toReversed(), ...MEMBERS, ...OTHERS]];
  const sources = [blobOf(OTHERS.slice(500)), blobOf(OTHERS.slice(0, 900))];
  let progress;
  const onProgress = (...given) => {
    progress = given;
  };
  for (const filter of [
    exactOf(members, others.values()),
    await Filter.fromAsync(members, { ...OPTIONS, exactFor: Readable.from(OTHERS) }),
    await Filter.fromStream(blobOf(members), { ...OPTIONS, exactFor: sources, onProgress }),
  ]) {
    assertSameBytes(filter.dump(), FILE);
  }
  const total = blobOf(members).size + sum(sources.map(({ size }) => size));
  assert.deepEqual(progress, [total, total]);
});

test("exactFor goes by the filter's key rules and the list's options", async () => {
  const table = (keys) => blobOf(["id,name", ...keys.map((key) => `1,${key.toUpperCase()}`)]);
  const options = {
    ...OPTIONS,
    ignoreCase: true,
    column: "name",
    exactFor: table([...ABSENT, "ant"]),
  };
  const filter = await Filter.fromStream(table(["ant"]), options);
  assert.deepEqual([filter.has("ant"), sum(filter.hasEach(ABSENT))], [true, 0]);
});

test("a wrong exactFor is refused, and a failing one fails the build", async () => {
  for (const kind of [undefined, "growing", "blocked"]) {
    const refusal = { name: "TypeError", option: "exactFor", message: /needs `?kind`? static/ };
    assert.throws(() => exactOf(["ant"], ["bee"], { kind }), refusal);
  }
  for (const wrong of ["bee", null, {}, [{}]])
    assert.throws(() => exactOf(["ant"], wrong), TypeError);
  assert.throws(() => new Filter({ capacity: 9, exactFor: [] }), /unknown option/);
  const withSource = (exactFor) => Filter.fromStream(blobOf(["ant"]), { ...OPTIONS, exactFor });
  for (const wrong of [[], null, ["bee"]]) await assert.rejects(withSource(wrong), TypeError);
  await assert.rejects(withSource(new Blob(["bee\n\0\n"])), fault("BAD_LINE"));
  const broken = () => new Readable({ objectMode: true, read() {} }).destroy(new Error("broke"));
  await assert.rejects(withSource(broken()), /broke/);
  await assert.rejects(Filter.fromAsync(["ant"], { ...OPTIONS, exactFor: broken() }), /broke/);
});

testCommand("the command writes the same bytes on any number of threads", ({ write, ok, read }) => {
  write("members", MEMBERS.join("\n"));
  write("some", OTHERS.slice(0, 70_000).join("\n"));
  ok(
    "isobloom build -q members --kind static -p 0.25 --exact-for some --exact-for - -o out",
    OTHERS.slice(60_000).join("\n"),
  );
  assertSameBytes(read("out"), FILE);
  assert.equal(ok("isobloom check -c out members some"), `${MEMBERS.length}\n`);
  const keys = [...OTHERS.slice(0, 200), MEMBERS[0]].map((key) => `-k '${key}'`).join(" ");
  assert.equal(ok(`isobloom check out ${keys}`), `${MEMBERS[0]}\n`);

  const expected = exactOf(range(200_000, String), range(300_000, String)).dump();
  for (const threads of [1, 3]) {
    ok(
      `seq 0 199999 | isobloom build -q --kind static -p 0.25 --exact-for <(seq 0 299999) --threads ${threads} -o out`,
    );
    assertSameBytes(read("out"), expected);
  }
  ok(": > none; isobloom build -q members --kind static -p 0.25 --exact-for none -o out");
  assertSameBytes(read("out"), exactOf(MEMBERS, []).dump());
});

testCommand(
  "the command refuses a wrong --exact-for, and writes nothing",
  ({ write, refused, names }) => {
    write("list", "ant\n");
    write("bad", "bee\n\0\n");
    const build = "isobloom build --kind static";
    refused("isobloom build list --exact-for list -o out", /--exact-for needs --kind static/);
    refused(`${build} list --exact-for missing -o out`, /missing/);
    refused(`${build} list --exact-for bad -o out`, /bad/);
    refused(`${build} list --exact-for bad -o bad`, /both a list and the output/);
    refused(`${build} --exact-for - -o out`, /both a list and --exact-for/, "ant\n");
    assert.deepEqual(names(), ["bad", "list"]);
  },
);

testEach("every build loads it, asks it and writes it back", ({ Filter: Built }) => {
  const filter = Built.load(FILE);
  assert.deepEqual(
    [sum(filter.hasEach(MEMBERS)), sum(filter.hasEach(OTHERS))],
    [MEMBERS.length, 0],
  );
  assert.ok(range(300).every((at) => filter.has(MEMBERS[at]) && !filter.has(OTHERS[at])));
  assert.deepEqual(filter.stats(), Filter.load(FILE).stats());
  assertSameBytes(filter.clone().dump(), FILE);
});

test("openFilter and isobloom/lite give the same answers, with one shard a key", async (t) => {
  const asked = [...MEMBERS.slice(0, 300), ...OTHERS.slice(0, 1000), ...ABSENT.slice(0, 300)];
  const expected = Array.from(new Reader(FILE).hasEach(asked), Boolean);
  const { write, path } = scratchFor(t);
  write("exact.ibf", FILE);
  const onDisk = await openFilter(path("exact.ibf"));
  t.after(() => onDisk.close());
  const host = await startHost(t, { "exact.ibf": FILE });
  const hosted = await open(`${host.origin}/exact.ibf`);
  await hosted.has(MEMBERS[0]);
  assert.equal(host.requests.length, 2);
  for (const filter of [load(FILE), onDisk, hosted]) {
    assert.deepEqual(await Promise.all(asked.map((key) => filter.has(key))), expected);
  }
});

test("the identity differs with the outsiders alone", () => {
  const [one, other] = [0, 1].map((at) =>
    exactOf(["ant"], [ABSENT[at]], { errorRate: 0.5 }).dumpHex(),
  );
  assert.equal(one.length, other.length);
  assert.notEqual(one.slice(128, 144), other.slice(128, 144));
});

testEach("every flipped bit and every cut is refused", ({ Filter: Built }) => {
  const file = exactOf(["apple", "pear"], ABSENT.slice(0, 50)).dump();
  assertFlipsRefused(Built, file, { format: "isobloom" });
  for (let size = 8; size < file.length; size++) {
    assert.throws(() => Built.load(file.subarray(0, size)), fault("TRUNCATED"));
  }
});

testEach("the flag needs the static kind, and a payload within 1 GiB", ({ Filter: Built }) => {
  const classic = Buffer.from(new Filter({ capacity: 100 }).dump());
  classic[14] = 4;
  assert.throws(() => Built.load(resealed(classic)), fault("UNSUPPORTED", /flags 4/));
  const large = Buffer.from(FILE);
  large.writeBigUInt64LE(8n * (2n ** 30n + 8192n), 16);
  large.writeBigUInt64LE(8192n, 72);
  assert.throws(() => Built.load(resealed(large)), fault("CORRUPT", /shards/));
});

testEach("a forged second ribbon is safe to ask", ({ Filter: Built }) => {
  const file = Buffer.from(exactOf(MEMBERS.slice(0, 100), OTHERS.slice(0, 1000)).dump());
  const words = (file.length - HEAD_BYTES - 8 - 16) / 8;
  for (const blocks of [0, 2, 3, words - 1, words, words + 1, 65535]) {
    file.writeUInt16LE(blocks, HEAD_BYTES + 8);
    const passed = sum(Built.load(resealed(file)).hasEach(ABSENT)) / ABSENT.length;
    assert.ok(blocks < 3 ? passed === 0 : passed < 0.55, `${blocks} blocks`);
  }
});

test("an error in exactFor names it", async () => {
  const named = { option: "exactFor", message: /^`exactFor`/ };
  for (const exactFor of [null, "bc", {}]) assert.throws(() => exactOf(["a"], exactFor), named);
  assert.throws(() => exactOf(["a"], ["b", null]), { ...named, index: 1 });
  assert.throws(() => exactOf([null], ["b"]), { message: /^index 0/ });
  const build = (call, keys, exactFor) => Filter[call](keys, { ...OPTIONS, exactFor });
  await assert.rejects(build("fromAsync", ["a"], ["b", null]), { ...named, index: 1 });
  await assert.rejects(build("fromAsync", ["a"], {}), /exactFor must be/);
  await assert.rejects(build("fromStream", blobOf(["a"]), blobOf(["b", "c\0"])), {
    message: /^`exactFor`/,
    line: 2,
  });
  const used = Readable.from(["b"]);
  await used.toArray();
  await assert.rejects(build("fromAsync", ["a"], used), /exactFor was already read/);
  await assert.rejects(build("fromStream", blobOf(["a"]), used), /exactFor was already read/);
});

test("fromAsync says which key has a line end", async () => {
  await assert.rejects(Filter.fromAsync(["a", "b\n"]), { name: "TypeError", index: 1 });
});

test("the command says for how many keys the filter is exact", (t) => {
  const { run } = scratchFor(t);
  for (const count of [0, 3]) {
    const { stderr } = run(
      `seq ${count} > others; seq 5 | isobloom build --kind static --exact-for others -o out`,
    );
    assert.match(`${stderr}`, new RegExp(`; exact for ${count} keys\n`));
  }
});
