// What the hex reader takes and refuses.
import assert from "node:assert/strict";
import { native, sanitized, testEach } from "../support/backends.js";
import { forge } from "../support/files.js";
import { assertSameBytes, fault, range, utf8 } from "../support/helpers.js";
import { chunksOf, sourceOf } from "../support/streams.js";

const FILE = forge({ bits: 2048n, payload: range(256) });
const HEX = FILE.toString("hex");
const SPELLINGS = [
  HEX,
  HEX.toUpperCase(),
  `0x${HEX}`,
  `\\x${HEX}`,
  `\ufeff${HEX}\r\n`,
  `\ufeff \n0x ${HEX}`,
  [...HEX].join(" \t\r\n\f"),
  `${" ".repeat(70_000)}${HEX}${"\n".repeat(70_000)}`,
];

testEach("hex is the file's bytes as lowercase digits", ({ Filter }) => {
  assert.equal(Filter.load(FILE).dumpHex(), HEX);
  assert.equal(Filter.load(FILE).dumpHex({ format: "raw" }), HEX.slice(128, -16));
});

testEach("upper case, white space, a byte order mark and one prefix are taken", ({ Filter }) => {
  for (const text of SPELLINGS) assertSameBytes(Filter.loadHex(text).dump(), FILE);
});

testEach(
  "a chunk of hex may end anywhere",
  async ({ Filter }) => {
    for (const text of SPELLINGS.slice(0, -1)) {
      const filter = await Filter.loadStream(sourceOf(chunksOf(utf8(text), 1)), { hex: true });
      assertSameBytes(filter.dump(), FILE);
    }
  },
  [native, sanitized],
);

testEach("any other character is corrupt, with its offset", ({ Filter }) => {
  const inserted = (at, text) => HEX.slice(0, at) + text + HEX.slice(at);
  for (const [text, offset] of [
    ...[..."gG/:@`,-\0\x1f\x7féx\\\u00a0\ufeff\u0130"].map((character) => [
      inserted(200, character),
      200,
    ]),
    [inserted(0, "x"), 0],
    [inserted(0, "\\"), 0],
    [inserted(0, "\\ x"), 0],
    [inserted(0, "0 x"), 2],
    [inserted(0, "0x0x"), 3],
    [inserted(0, "\\x\\x"), 2],
    [inserted(0, "00x"), 2],
    [inserted(0, " \ufeff"), 1],
    [inserted(2, "0x"), 3],
    [`${HEX}\n;`, HEX.length + 1],
  ]) {
    const error = fault("CORRUPT", new RegExp(`offset ${offset}\\b`));
    assert.throws(() => Filter.loadHex(text), error, JSON.stringify(text.slice(0, 6)));
  }
});

testEach("an odd number of digits is corrupt, and too few pairs are truncated", ({ Filter }) => {
  for (const text of [HEX.slice(0, -1), `${HEX}0`, HEX.slice(0, 5)]) {
    assert.throws(() => Filter.loadHex(text), fault("CORRUPT", /offset \d+.*odd/));
  }
  for (const text of [HEX.slice(0, -2), HEX.slice(0, 6), "", " \n", "0x"]) {
    assert.throws(() => Filter.loadHex(text), fault("TRUNCATED"));
  }
  assert.throws(() => Filter.loadHex(`${HEX}00`), fault("CORRUPT"));
});
