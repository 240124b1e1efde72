// Filter.from, fromStream and fromAsync, which build every kind without knowing the count.
import assert from "node:assert/strict";
import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import { test } from "node:test";
import { Filter } from "isobloom";
import { RELEASE, testCommand } from "../support/command.js";
import { assertSameBytes, fault, range, utf8, wrongType } from "../support/helpers.js";
import { chunksOf, sourceOf } from "../support/streams.js";

const KINDS = ["classic", "counting", "blocked", "static", "growing"];

const repeatingKeys = (count) => range(count, (at) => `key ${at % 4000}`);
const streamOf = (text, size = 1000) => sourceOf(chunksOf(utf8(text), size));

testCommand(
  "with no size, each way in gives the bytes that the command writes",
  async ({ write, ok, read }) => {
    const shapes = [...KINDS.map((kind) => ({ kind })), { scheme: "bits-and-blooms" }];
    for (const options of shapes) {
      for (const keys of [0, 1, 5000].map(repeatingKeys)) {
        const list = `\ufeff${keys.join("\r\n\r\n")}`;
        write("keys", list);
        ok(`isobloom build -q keys --min-keys 0 --${Object.entries(options)[0].join(" ")} -o out`);
        assertSameBytes((await Filter.fromStream(streamOf(list), options)).dump(), read("out"));
        assertSameBytes((await Filter.fromAsync(sourceOf(keys), options)).dump(), read("out"));
        assertSameBytes(Filter.from(keys, options).dump(), read("out"));
      }
    }
  },
  RELEASE,
);

test("a list of many runs gives the filter that its count would have", async () => {
  const keys = range(600_000, (at) => `${at}`);
  const list = new Blob([keys.join("\n")]);
  for (const options of [{}, { scheme: "bits-and-blooms" }]) {
    const sized = new Filter({ ...options, capacity: keys.length });
    sized.addAll(keys);
    const built = await Filter.fromStream(list, options);
    assert.ok(built.equals(sized));
    assert.equal(built.stats().added, keys.length);
  }
});

test("a size that is given is kept", async () => {
  const keys = repeatingKeys(100);
  for (const size of [{ capacity: 7 }, { bits: 512, hashes: 3 }]) {
    const expected = Filter.from(keys, size).dump();
    assertSameBytes((await Filter.fromStream(streamOf(keys.join("\n")), size)).dump(), expected);
    assertSameBytes((await Filter.fromAsync(sourceOf(keys), size)).dump(), expected);
  }
});

test("a table's column is read with the key rules", async () => {
  const options = { kind: "static", ignoreCase: true };
  const table = streamOf('id;email\n1;Ann@Example.com\n2;\n3;"bob@example.com"\n', 3);
  const filter = await Filter.fromStream(table, { ...options, column: "email" });
  assert.ok(filter.equals(Filter.from(["ann@example.com", "BOB@example.com"], options)));
});

test("several lists make one filter, each with its own header and last line", async () => {
  const lists = ["\ufeffid,email\n1,ann", "\ufeffemail;id\nbob;2\n"].map(
    (text) => new Blob([text]),
  );
  const progress = [];
  const onProgress = (...figures) => progress.push(figures);
  const filter = await Filter.fromStream(lists, { column: "email", onProgress });
  assertSameBytes(filter.dump(), Filter.from(["ann", "bob"]).dump());
  assert.deepEqual(progress, [
    [17, 35],
    [35, 35],
  ]);
  await assert.rejects(Filter.fromStream([]), wrongType(/empty array/));
  await assert.rejects(Filter.fromStream([utf8("a")]), wrongType(/source/));
});

test("a growing filter has the bytes that adding its keys one by one gives", async () => {
  const keys = range(50_000, String);
  for (const more of [{}, { capacity: 100 }, { window: 1000, clock: () => 5000 }]) {
    const options = { kind: "growing", ...more };
    const grown = new Filter(options);
    for (const key of keys) grown.add(key);
    const built = [
      Filter.from(keys, options),
      Filter.from(keys.values(), options),
      await Filter.fromAsync(keys, options),
      await Filter.fromStream(streamOf(keys.join("\n")), options),
    ];
    for (const filter of built) assertSameBytes(filter.dump(), grown.dump());
  }
});

test("a key is taken as it was when it came, though its bytes are then reused", async () => {
  async function* reusing() {
    const row = new Uint8Array(1);
    for (row[0] = 0; row[0] < 100; row[0]++) yield row;
  }
  const expected = Filter.from(
    range(100, (at) => Uint8Array.of(at)),
    { keyType: "bytes" },
  );
  assert.ok((await Filter.fromAsync(reusing(), { keyType: "bytes" })).equals(expected));
});

test("a bad line or key is named by its place, and the source is closed", async () => {
  const keys = [...range(3000, String), "x", "1"];
  for (const kind of KINDS) {
    const options = { kind, keyType: "integer" };
    await assert.rejects(Filter.fromStream(streamOf(keys.join("\n")), options), {
      ...fault("BAD_LINE"),
      line: 3001,
    });
    const source = sourceOf([...keys, ...keys]);
    await assert.rejects(Filter.fromAsync(source, options), { name: "RangeError", index: 3000 });
    assert.equal((await source.next()).done, true);
    assert.throws(() => Filter.from(keys, options), { name: "RangeError", index: 3000 });
  }
});

test("a bad option fails before the source is touched", async () => {
  const source = sourceOf(["a"]);
  await assert.rejects(Filter.fromAsync(source, { errorRate: 2 }), { name: "RangeError" });
  await assert.rejects(Filter.fromAsync(source, { column: "a" }), wrongType(/column/));
  await assert.rejects(Filter.fromStream(source, { kind: "static", capacity: 1 }), wrongType());
  assert.equal((await source.next()).value, "a");
});

test("what is not a list of keys is refused, a string too", async () => {
  for (const keys of ["abc", 7, null, {}, utf8("abc")]) {
    await assert.rejects(Filter.fromAsync(keys), wrongType(/keys/));
  }
  assert.ok((await Filter.fromAsync(["a"])).has("a"));
});

test("fromAsync refuses a stream of bytes, and takes one of keys", async () => {
  const file = new URL(import.meta.url);
  const blob = new Blob(["ant\nbee\n"]);
  const text = blob.stream().pipeThrough(new TextDecoderStream());
  for (const bytes of [
    createReadStream(file),
    createReadStream(file, "utf8"),
    blob.stream(),
    text,
    Readable.from("ant\nbee\n"),
  ]) {
    await assert.rejects(Filter.fromAsync(bytes), wrongType(/a file's bytes.*fromStream/));
  }
  for (const keys of [Readable.from([utf8("ant")]), ReadableStream.from(["ant"])]) {
    assert.ok((await Filter.fromAsync(keys)).has("ant"));
  }
  const used = Readable.from(["ant"]);
  await Filter.fromAsync(used);
  await assert.rejects(Filter.fromAsync(used), wrongType(/keys was already read/));
});

test("a file that is missing rejects in its turn, and those that wait are closed", async () => {
  const open = (name = "") => createReadStream(new URL(name, import.meta.url));
  const slow = (async function* () {
    await new Promise((resolve) => missing.on("close", resolve));
    yield utf8("a\n");
  })();
  const [missing, last] = [open("missing"), open()];
  await assert.rejects(Filter.fromStream([slow, missing, last]), { code: "ENOENT" });
  const unread = open();
  await assert.rejects(
    Filter.fromStream(unread, { capacity: 1e6, maxBytes: 9 }),
    fault("TOO_LARGE"),
  );
  assert.deepEqual([last.destroyed, unread.destroyed], [true, true]);
});

test("a source that breaks off gives its error, and no filter", async () => {
  async function* breaking(item) {
    yield item;
    throw new Error("the connection was lost");
  }
  await assert.rejects(Filter.fromStream(breaking(utf8("a\n"))), /connection was lost/);
  await assert.rejects(Filter.fromAsync(breaking("a")), /connection was lost/);
});

test("a signal stops a source that hangs", async () => {
  for (const build of [Filter.fromStream, Filter.fromAsync]) {
    const hanging = { [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) };
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 5);
    await assert.rejects(build(hanging, { signal: controller.signal }), { name: "AbortError" });
  }
});

test("timers run while a static filter is solved, and a signal stops that", async () => {
  const controller = new AbortController();
  async function* keys() {
    yield utf8(range(500_000).join("\n"));
    setTimeout(() => controller.abort(), 1);
  }
  const options = { kind: "static", signal: controller.signal };
  await assert.rejects(Filter.fromStream(keys(), options), { name: "AbortError" });
});

test("onProgress counts a stream's bytes, and an iterable's keys", async () => {
  const keys = repeatingKeys(5000);
  const list = keys.join("\n");
  let last;
  const onProgress = (done) => {
    last = done;
  };
  await Filter.fromStream(streamOf(list), { onProgress });
  assert.equal(last, list.length);
  await Filter.fromAsync(sourceOf(keys), { onProgress });
  assert.equal(last, keys.length);
});

test("builds that overlap do not disturb each other", async () => {
  const lists = range(3, (list) => range(100_000, (at) => `${list} ${at}`));
  const built = await Promise.all(
    lists.map((keys) => Filter.fromStream(streamOf(keys.join("\n")), { kind: "static" })),
  );
  lists.forEach((keys, at) => {
    assert.ok(built[at].equals(Filter.from(keys, { kind: "static" })));
  });
});
