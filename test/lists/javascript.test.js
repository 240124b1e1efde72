// Tables through the methods of `Filter`, beside the command; and what only `readLines` has.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Filter } from "isobloom";
import { columnsOf, readLines } from "isobloom/tools";
import { flagsOf, RELEASE, testCommand } from "../support/command.js";
import { assertSameBytes, MIB, range, utf8 } from "../support/helpers.js";
import { chunksOf, sourceOf } from "../support/streams.js";
import { badLine, sample } from "./support.js";

const CONTACTS = ["jo.doe@example.com", "MAX@EXAMPLE.COM", "élodie@example.org"];
const SAMPLES = [
  ["contacts.csv", { ignoreCase: true }, { column: "email" }, CONTACTS],
  ["contacts-semicolon.csv", { ignoreCase: true }, { column: "email" }, CONTACTS],
  [
    "hosts.txt",
    {},
    { field: 2, delimiter: "space", comment: "#" },
    ["localhost", "ads.example", "track.example"],
  ],
  [
    "hashes.txt",
    { keyType: "bytes" },
    { field: 1, delimiter: ":" },
    sample("hashes.txt")
      .toString()
      .toLowerCase()
      .match(/\w{40}/g),
  ],
];

testCommand(
  "each sample gives the filter of its keys, from the command and from JavaScript",
  async (scratch) => {
    for (const [name, rules, listing, keys] of SAMPLES) {
      const bytes = sample(name);
      const expected = Filter.from(keys, rules).dump();
      scratch.write(name, bytes);
      const { stderr } = scratch.run(
        `isobloom build ${name} -o f ${flagsOf({ ...rules, ...listing })}`,
      );
      assert.doesNotMatch(stderr, /warning/);
      assertSameBytes(scratch.read("f"), expected, name);
      const [whole, streamed] = range(2, () => new Filter({ capacity: 3, ...rules }));
      whole.addLines(bytes, listing);
      await streamed.addStream(sourceOf(chunksOf(bytes, 3)), listing);
      const sized = await Filter.fromStream(new Blob([bytes]), { ...rules, ...listing });
      for (const filter of [whole, streamed, sized]) assertSameBytes(filter.dump(), expected, name);
    }
  },
  RELEASE,
);

test("hasLines answers a row at its first line, and 0 for every other line", () => {
  const filter = Filter.from([...CONTACTS, "email", ""], { ignoreCase: true });
  const answers = filter.hasLines(sample("contacts.csv"), { column: "email" });
  assert.deepEqual([...answers], [0, 1, 1, 0, 1, 0, 0]);
});

test("a header, a row and a key with quotes may each be megabytes long", async () => {
  const long = 'x"\n'.repeat(MIB);
  const quoted = `"${long.replaceAll('"', '""')}y"`;
  const table = utf8(`${quoted},k\n1,a\n${quoted},b\n2,${quoted}\n3,c`);
  const keys = ["a", "b", `${long}y`, "c"];
  const filter = new Filter({ capacity: 4, ignoreCase: true });
  assert.equal(filter.addLines(table, { column: "k" }), 4);
  assertSameBytes(filter.dump(), Filter.from(keys, { ignoreCase: true }).dump());
  const { columns } = await readLines(new Blob([table]), { column: "k" });
  assert.ok(columns[0] === `${long}y` && columns[1] === "k");
});

test("a quote that stays open for 16 MiB is refused at its line", () => {
  const table = `k\na\n"${`${"x".repeat(1023)}\n`.repeat(17 << 10)}`;
  const filter = new Filter({ capacity: 4 });
  const expected = { ...badLine(3, /a quote does not close within 16 MiB/), line: 3 };
  assert.throws(() => filter.addLines(table, { column: "k" }), expected);
  assert.ok(filter.has("a"));
});

test("readLines gives the names to choose from when the column is not there", async () => {
  const source = new Blob([sample("contacts-semicolon.csv")]);
  const expected = {
    code: "BAD_LINE",
    reason: "NO_COLUMN",
    columns: ["id", "name", "email"],
    delimiter: ";",
  };
  await assert.rejects(readLines(source, { column: "address" }), expected);
});

test("columnsOf gives the names of the row most like a header", async () => {
  for (const [table, names, delimiter, options] of [
    [sample("contacts.csv"), ["id", "name", "Email", "city"], ","],
    [sample("contacts-semicolon.csv"), ["id", "name", "email"], ";"],
    ['Opt-outs\t\t\n\nid\t"a ""b"""\tc\n1\t2\t3', ["id", 'a "b"', "c"], "\t"],
    ["id,name,email\n1,Doe, Jo,a@x\n", ["id", "name", "email"], ","],
    ["name;email\nDoe;Jo;a@x\n", ["name", "email"], ";"],
    ["Opt-outs, May\nid,email,line1\n1,a@x,b\n", ["id", "email", "line1"], ","],
    ["Sales, May\nland,2023,2024,2025\n", ["land", "2023", "2024", "2025"], ","],
    [",email\n0,a\n1,b", ["", "email"], ","],
    ["# a,b,c\nk:n\n", ["k", "n"], ":", { comment: "#", delimiter: ":" }],
    [`${"x".repeat(MIB)},k\n`, ["x".repeat(MIB), "k"], ","],
    [`k|n\n${"a\n".repeat(20_000)}`, ["k", "n"], "|"],
    ["ant\nbee", ["ant"], null],
    ["", [], null],
  ]) {
    assert.deepEqual(await columnsOf(new Blob([table]), options), { names, delimiter });
  }
  const zip = new Blob(["PK\x03\x04\n"]);
  await assert.rejects(columnsOf(zip), badLine(1, /zip file/));
});

test("columnsOf reads only the start of its source", async () => {
  let given = 0;
  async function* endless() {
    yield utf8("id,k\n");
    for (; ; given += 1024) yield utf8(`1,${"a".repeat(1021)}\n`);
  }
  assert.deepEqual((await columnsOf(endless())).names, ["id", "k"]);
  assert.ok(given <= 64 << 10, `${given} bytes`);
});

test("a gzipped list is read through DecompressionStream, and never in part", async () => {
  const keys = range(5000, (at) => `user${at}@example.com`);
  const gzip = gzipSync(`email\n${keys.join("\n")}`);
  const build = (bytes) =>
    Filter.fromStream(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")), {
      column: "email",
    });
  assertSameBytes((await build(gzip)).dump(), Filter.from(keys).dump());
  for (const size of [gzip.length >> 1, gzip.length - 4]) {
    await assert.rejects(build(gzip.subarray(0, size)), `${size} bytes`);
  }
  const refusal = badLine(1, /a gzip file, not a list: decompress it first/);
  await assert.rejects(Filter.fromStream(new Blob([gzip])), refusal);
  await assert.rejects(new Filter({ capacity: 9 }).addStream(new Blob([gzip])), refusal);
});

test("readLines hands over the rows before a bad one, as the key type reads them", async () => {
  const keys = [];
  const onRows = (rows) => keys.push(...rows.map((row) => row.key));
  const source = new Blob(["+007\n-1\n18446744073709551615\nx\n"]);
  await assert.rejects(readLines(source, { keyType: "integer", onRows }), { line: 4 });
  assert.deepEqual(keys, ["7", "-1", "18446744073709551615"]);
});

test("readLines stops when it is told to, and cancels its source", async () => {
  let cancelled = false;
  const endless = new ReadableStream({
    start: (controller) => controller.enqueue(utf8("id,k\n")),
    pull: (controller) => controller.enqueue(utf8("1,a\n")),
    cancel() {
      cancelled = true;
    },
  });
  const summary = await readLines(endless, { column: "k", onRows: () => false });
  const expected = {
    header: "id,k",
    columns: ["id", "k"],
    delimiter: ",",
    warning: null,
    trimmed: 0,
    lines: 2,
  };
  assert.deepEqual(summary, expected);
  assert.ok(cancelled);
});

test("onWarning hears of a table that is read as a plain list, and of nothing else", async () => {
  const filter = new Filter({ capacity: 10 });
  const table = sample("contacts.csv");
  const heard = [];
  const onWarning = (warning) => heard.push(warning.option);
  filter.addLines(table, { onWarning });
  filter.hasLines(table, { onWarning });
  await filter.addStream(new Blob([table]), { onWarning });
  filter.addLines(table, { column: "email", onWarning });
  assert.deepEqual(heard, ["column", "column", "column"]);
  const refuse = (warning) => {
    throw warning;
  };
  const building = Filter.fromStream(new Blob(["1,a\n2,b,c"]), { field: 2, onWarning: refuse });
  await assert.rejects(building, { code: "BAD_LINE", line: 2 });
});

test("a filter may be asked from inside onRows", async () => {
  const keys = range(5000, (at) => `key ${at}`);
  const filter = Filter.from(keys);
  let found = 0;
  const onRows = (rows) => {
    found += filter.hasLines(rows.map((row) => row.key).join("\n")).filter(Boolean).length;
  };
  await readLines(new Blob([keys.join(",x\n")]), { field: 1, onRows });
  assert.equal(found, keys.length);
});

test("a warning tells by its reason what the lines look like", async () => {
  for (const [list, reason] of [
    [sample("contacts.csv"), "LIKE_TABLE"],
    ["a;1\nb;2\nc;3\n", "LIKE_TABLE"],
    ['"a"\n"b"\n', "LIKE_TABLE"],
    [sample("hosts.txt"), "LIKE_HOSTS"],
    [sample("hashes.txt"), "LIKE_HASHES"],
    ['{"a": 1}\n', undefined],
  ]) {
    assert.equal((await readLines(new Blob([list]))).warning.reason, reason, `${list}`);
  }
});
