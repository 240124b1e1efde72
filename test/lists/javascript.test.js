// Tables through the methods of `Filter`, beside the command; and what only `readLines` has.
import assert from "node:assert/strict";
import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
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
    for (const [name, keyRules, listing, keys] of SAMPLES) {
      const bytes = sample(name);
      const rules = { capacity: 3, ...keyRules };
      const expected = Filter.from(keys, rules).dump();
      scratch.write(name, bytes);
      const { stderr } = scratch.run(
        `isobloom build ${name} -o f ${flagsOf({ ...rules, ...listing })}`,
      );
      assert.doesNotMatch(stderr, /warning/);
      assertSameBytes(scratch.read("f"), expected, name);
      const [whole, streamed] = range(2, () => new Filter(rules));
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
  const long = 'x"\n'.repeat(MIB / 2);
  const quoted = `"${long.replaceAll('"', '""')}y"`;
  const table = utf8(`${quoted},k\n1,a\n${quoted},b\n2,${quoted}\n3,c`);
  const keys = ["a", "b", `${long}y`, "c"];
  const filter = new Filter({ capacity: 4, ignoreCase: true });
  assert.equal(filter.addLines(table, { column: "k" }), 4);
  assertSameBytes(filter.dump(), Filter.from(keys, { capacity: 4, ignoreCase: true }).dump());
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

test("the error of a plain list that looks like a table has its delimiter", async () => {
  for (const [list, delimiter, options] of [
    ["a,1\nb,2", ","],
    ["a\t1\nb\t2", "\t"],
    ["::1 localhost\n0.0.0.0 a.example", "space"],
    ["64bd05d891425661:3\n917ee46db0cda4c4:1", ":"],
    ["ant\nbee # a note\ncow", "space", { comment: "#" }],
    ["*.a.example\n*.b.example", undefined],
  ]) {
    const error = await readLines(new Blob([list]), options).catch((error) => error);
    assert.deepEqual([error.code, error.delimiter], ["BAD_LINE", delimiter], list);
  }
});

test("columnsOf gives the names of the row most like a header", async () => {
  for (const [table, names, delimiter, options] of [
    [sample("contacts.csv"), ["id", "name", "Email", "city"], ","],
    [sample("contacts-semicolon.csv"), ["id", "name", "email"], ";"],
    ['Opt-outs\t\t\n\nid\t"a ""b"""\tc\n1\t2\t3', ["id", 'a "b"', "c"], "\t"],
    ["id,name,email\n1,Doe, Jo,a@x\n", ["id", "name", "email"], ","],
    ["name;email\nDoe;Jo;a@x\n", ["name", "email"], ";"],
    ["Opt-outs, May\nid,email,line1\n1,a@x,b\n", ["id", "email", "line1"], ","],
    [sample("tricky/wide-title.csv"), ["Name", "Email", "City"], ","],
    [sample("tricky/title-with-commas.csv"), ["Name", "Email", "Ort"], ";"],
    ["Sales, May\nland,2023,2024,2025\nNO,1,2,3\n", ["land", "2023", "2024", "2025"], ","],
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

test("onWarning gets the error of rules 1 to 3, and the list is then read as written", async () => {
  const late = `${"a\n".repeat(2000)}"b,c"\ne\u0301\nd`;
  for (const [list, line] of [
    ["a,1\nb,2\nc,3", 1],
    [late, 2001],
  ]) {
    const heard = [];
    const options = { onWarning: (warning) => heard.push([warning.code, warning.line]) };
    const filter = await Filter.fromStream(new Blob([list]), options);
    assertSameBytes(filter.dump(), Filter.from(list.split("\n")).dump());
    assert.ok(filter.hasLines(list, options).every(Boolean));
    assert.equal((await readLines(new Blob([list]), options)).warning.line, line);
    assert.deepEqual(heard, Array(3).fill(["BAD_LINE", line]));
  }
  const filter = new Filter({ capacity: 10 });
  const stop = () => assert.fail("stop");
  assert.throws(() => filter.addLines("a,1\nb,2", { onWarning: stop }), /stop/);
  assert.throws(() => filter.addLines("1,a\n2,b,c", { field: 2, onWarning: stop }), { line: 2 });
});

test("no key of a list that is something else is added", async () => {
  const filter = new Filter({ capacity: 10 });
  const table = utf8(`Title\n${"a,b\n".repeat(2000)}`);
  assert.throws(() => filter.addLines(table), { line: 2 });
  await assert.rejects(filter.addStream(sourceOf(chunksOf(table, 5))), { line: 2 });
  assert.equal(filter.stats().added, 0);
});

test("a slow stream is judged by what has come, and again as more does", async () => {
  const filter = new Filter({ capacity: 10, errorRate: 1e-9 });
  async function* slow() {
    yield utf8("a,1\n");
    while (!filter.has("a,1")) await new Promise((resume) => setTimeout(resume, 10));
    yield utf8("b,2\n");
  }
  await assert.rejects(filter.addStream(slow()), { reason: "LIKE_TABLE" });
  assert.equal(filter.has("b,2"), false);
});

test('with "2-", a row of any width is present if one of its keys is', () => {
  const filter = Filter.from(["x"], { errorRate: 1e-12 });
  const wide = (at) => range(1300, (cell) => (cell === at ? "x" : "y")).join();
  const table = ["x,y,y", "", "0,x,y", wide(1), wide(0), wide(700), wide(1299)].join("\n");
  assert.deepEqual([...filter.hasLines(table, { field: "2-" })], [0, 0, 1, 1, 0, 1, 1]);
  assert.throws(() => filter.hasLines("a", { field: "2" }), { name: "TypeError", option: "field" });
});

test("encoding decodes a source, wherever its chunks end", async () => {
  const keys = ["cœur", "€5 😀"];
  for (const [encoding, bytes, expected] of [
    ["windows-1252", Buffer.from("c\x9cur\n\x805", "latin1"), ["cœur", "€5"]],
    ["windows-1252", Buffer.from(`\ufeff${keys.join("\n")}`), keys],
    ["utf-16", Buffer.from(`\ufeff${keys.join("\n")}`, "utf16le").swap16(), keys],
    ["utf-16le", Buffer.from(`\ufeff${keys.join("\r\n")}`, "utf16le"), keys],
  ]) {
    const filter = await Filter.fromStream(sourceOf(chunksOf(bytes, 1)), { encoding });
    assertSameBytes(filter.dump(), Filter.from(expected).dump());
    assert.deepEqual((await columnsOf(new Blob([bytes]), { encoding })).names, ["cœur"]);
  }
  const read = (options) => readLines(new Blob(["a\0\n\0b"]), options);
  await assert.rejects(read({ encoding: "utf-16le" }), { code: "BAD_LINE", option: "encoding" });
  await assert.rejects(read({ encoding: "klingon" }), { name: "RangeError", message: /klingon/ });
  await assert.rejects(read({ encoding: "latin1", raw: true }), TypeError);
});

test("fromAsync takes no file's chunks for keys, however the stream is wrapped", async () => {
  const open = (encoding) => createReadStream(new URL(import.meta.url), encoding);
  async function* wrapped(stream) {
    yield* stream;
  }
  for (const encoding of [undefined, "utf8"]) {
    for (const wrap of [(stream) => stream.iterator(), Readable.from, wrapped]) {
      await assert.rejects(Filter.fromAsync(wrap(open(encoding))), /^TypeError.*fromStream/);
    }
  }
  const key = Uint8Array.of(10, 13);
  assert.ok((await Filter.fromAsync(wrapped([key]), { keyType: "bytes" })).has(key));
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

test("a refusal tells by its reason what the lines look like", async () => {
  for (const [list, reason] of [
    [sample("contacts.csv"), "LIKE_TABLE"],
    ["a;1\nb;2\nc;3\n", "LIKE_TABLE"],
    ['"a"\n"b"\n', "LIKE_TABLE"],
    [sample("hosts.txt"), "LIKE_HOSTS"],
    [sample("hashes.txt"), "LIKE_HASHES"],
    ['{"a": 1}\n', "IN_DOUBT"],
  ]) {
    await assert.rejects(readLines(new Blob([list])), { reason }, `${list}`);
  }
});
