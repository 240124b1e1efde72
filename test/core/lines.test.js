// The reader of lists with a key a line.
import assert from "node:assert/strict";
import { isUtf8 } from "node:buffer";
import { native, PATHS, testEach } from "../support/backends.js";
import { assertSameBytes, fault, filled, KINDS, range, utf8 } from "../support/helpers.js";
import { Random } from "../support/random.js";
import { chunksOf, sourceOf } from "../support/streams.js";

const SIZE = { bits: 2048, hashes: 3, kind: "counting" };
const latin1 = (text) => Buffer.from(text, "latin1");
const badLine = (number) => fault("BAD_LINE", new RegExp(`line ${number}\\b`));

/** The rules, on a whole list. Gives a key or null for each line, and the first bad line's number. */
function readList(bytes, raw) {
  const lines = Buffer.from(bytes)
    .toString("latin1")
    .split(raw ? /\r?\n/ : /\r\n|\r|\n/);
  if (lines.at(-1) === "") lines.pop();
  if (raw) return { keys: lines.map(latin1) };
  const bad = lines.findIndex((line) => line.includes("\0") || !isUtf8(latin1(line)));
  const keys = (bad < 0 ? lines : lines.slice(0, bad)).map(
    (line) => latin1(line).toString().trim() || null,
  );
  return { keys, bad: bad + 1 };
}

/** Counters show every key, and how often it came. */
async function assertReads(Filter, list, { keys, bad }, { raw, asWritten, chunkings, ...options }) {
  const label = JSON.stringify(Buffer.from(list).toString("latin1", 0, 300));
  const expected = new native.Filter({ ...SIZE, ...options });
  const wereAbsent = expected.addAll(keys.filter((key) => key !== null));
  const streams = chunkings.map(
    (chunks) => (filter) => filter.addStream(sourceOf(chunks), { raw, asWritten }),
  );
  for (const add of [async (filter) => filter.addLines(list, { raw, asWritten }), ...streams]) {
    const filter = new Filter({ ...SIZE, ...options });
    if (bad) await assert.rejects(add(filter), badLine(bad), label);
    else assert.equal(await add(filter), wereAbsent, label);
    assertSameBytes(filter.dump(), expected.dump(), label);
  }
  const filter = Filter.load(expected.dump());
  if (bad) assert.throws(() => filter.hasLines(list, { raw, asWritten }), badLine(bad), label);
  else
    assert.deepEqual(
      filter.hasLines(list, { raw, asWritten }),
      Uint8Array.from(keys, (key) => key !== null),
      label,
    );
}

const CASES = [
  ["", []],
  ["a", ["a"]],
  ["a\n", ["a"]],
  ["\n", [null]],
  ["a\n\n", ["a", null]],
  ["a\r\nb\rc\nd\r", ["a", "b", "c", "d"]],
  ["a\n\rb\r\r\nc", ["a", null, "b", null, "c"]],
  [" \ta b\t \n \t\n ", ["a b", null, null]],
  ["\ufeffa\n\ufeff b\n\ufeff\nc\ufeff", ["a", "b", null, "c"]],
  ["\va\f\n\u00a0b\u2028c\u0085\n\x7f", ["a", "b\u2028c\u0085", "\x7f"]],
  ["é\n漢\n😀\n\u{10ffff}\n\ufffd", ["é", "漢", "😀", "\u{10ffff}", "\ufffd"]],
  [" +42 \r\n-1\n\n007", [42, -1, null, 7], { keyType: "integer" }],
  ["\ufeffFF00 \n\nab", [latin1("\xff\0"), null, latin1("\xab")], { keyType: "bytes" }],
  ["\ufeff a \r\n\n\0\rb", ["\ufeff a ", "", "\0\rb"], { raw: true }],
  ["ab\n\n", [utf8("ab"), utf8("")], { raw: true, keyType: "bytes" }],
  ["1\n\n1.5\n2", [1, null], { keyType: "integer", bad: 3 }],
  ["ab\r\nabc", ["ab"], { keyType: "bytes", bad: 2 }],
  ["1\n", [], { keyType: "integer", raw: true, bad: 1 }],
  ["a\nb\0c\nd", ["a"], { bad: 2 }],
];

testEach("lines end, are trimmed and are skipped as the format says", async ({ Filter }) => {
  for (const [text, keys, { bad, ...options } = {}] of CASES) {
    const list = utf8(text);
    const chunkings = [chunksOf(list, 1), chunksOf(list, 2)];
    await assertReads(Filter, list, { keys, bad }, { ...options, chunkings });
    if (!bad)
      assert.equal(
        new Filter({ ...SIZE, keyType: options.keyType }).hasLines(text, { raw: options.raw })
          .length,
        keys.length,
      );
  }
});

const NOT_UTF8 = [
  "\xe9",
  "\x80",
  "\xc0\x80",
  "\xc1\xbf",
  "\xe0\x9f\xbf",
  "\xed\xa0\x80",
  "\xe2\x82",
].concat(["\xf0\x8f\xbf\xbf", "\xf4\x90\x80\x80", "\xf5\x80\x80\x80", "\xff\xfea\0", "\xef\xbb"]);

testEach("invalid UTF-8 is a bad line, wherever it stands", async ({ Filter }) => {
  for (const [at, bytes] of NOT_UTF8.entries()) {
    for (const after of ["", `${"y".repeat(40)}\nlast\n`]) {
      const list = latin1(`first\n${"x".repeat(3 * at)}${bytes}${after}`);
      await assertReads(
        Filter,
        list,
        { keys: ["first"], bad: 2 },
        { chunkings: [chunksOf(list, 1)] },
      );
    }
  }
});

// The reader looks at 64 bytes at a time, from its second line on if nothing is to be judged.
testEach("a line may end at any byte, in any way", async ({ Filter }) => {
  for (const end of ["\n", "\r\n", "\r", " \n", "\r\n\r\n", "\r\n "]) {
    for (let length = 60; length < 132; length += length === 67 ? 57 : 1) {
      const list = utf8(["k".repeat(length), "a", "b".repeat(59), "c".repeat(140), ""].join(end));
      const cut = [list.slice(0, length + 1), list.slice(length + 1)];
      await assertReads(Filter, list, readList(list), { asWritten: true, chunkings: [cut] });
      await assertReads(Filter, cut[0], readList(cut[0]), { asWritten: true, chunkings: [] });
    }
  }
});

const PIECES = [
  "\n",
  "\n",
  "\n",
  "\r",
  "\r\n",
  " ",
  "\t",
  "\ufeff",
  "a",
  "é",
  "😀",
  "\x1f",
  "!",
  "~",
];

testEach("random lists in random chunks are read as the rules say", async ({ Filter }) => {
  for (let seed = 0; seed < 120; seed++) {
    const random = new Random(seed);
    const piece = () =>
      random.below(4) ? random.pick(PIECES) : `${seed}`.padEnd(random.below(70), "k");
    const list = utf8(range(random.below(random.pick([20, 100, 3000])), piece).join(""));
    if (seed % 4 === 0) list[random.below(list.length)] = random.pick([0, 0x80, 0xc3, 0xff]);
    const raw = seed % 3 === 0;
    const chunkings = [
      random.chunks(list, Math.max(3, list.length >> 5)),
      random.chunks(list, list.length),
    ];
    await assertReads(Filter, list, readList(list, raw), { raw, asWritten: true, chunkings });
  }
});

testEach(
  "a line end counts once, wherever it lies in the 64 bytes of a scan",
  async ({ Filter }) => {
    const plain = range(20, (at) => `key-number-${at}\n`).join("");
    for (const end of ["\n", "\r\n", "\r", "\r\n\n", "\r\r\n", "\r\n\r\n"]) {
      for (const size of [1, 61, 62, 63, 64, 65, 126, 127, 128]) {
        const list = utf8(`${"k".repeat(size)}${end}${plain} trimmed\n\n${plain}`);
        await assertReads(Filter, list, readList(list), { asWritten: true, chunkings: [] });
      }
    }
  },
);

testEach(
  "a list of many batches answers line by line",
  ({ Filter }) => {
    for (const [kind, keyType] of KINDS.map((name, at) => [
      name,
      ["text", "integer", "bytes"][at],
    ])) {
      const keys = range(3000, (at) => `${100_000 + at}`);
      const filter = filled(Filter, { kind, keyType, bits: 2048, hashes: 8 }, keys.slice(500, 600));
      const answers = filter.hasEach(keys);
      for (const end of ["\n", "\r\n", "\r"])
        assertSameBytes(filter.hasLines(keys.join(end)), answers);
      assertSameBytes(filter.hasLines(keys.join("\n\n")), Uint8Array.from(answers.join("0")));
    }
  },
  PATHS,
);
