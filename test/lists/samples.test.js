// Files that are easy to misread. Each is read rightly, or refused with a message that leads there.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { Filter } from "isobloom";
import { flagsOf, testCommand } from "../support/command.js";
import { assertSameBytes, range } from "../support/helpers.js";
import { sample } from "./support.js";

const twelve = (make) => range(12, (at) => make(at + 1));
const FIRST_WORD = { field: 1, delimiter: "space" };
const EMAIL = { column: "email" };
const JO_AND_MAX = ["jo@example.com", "max@example.org"];
const PATTERNS = { refused: [[{}, /patterns.*Extract the names/]] };

/** For each file: options and the command's message for them; then options that give `keys`. */
const SAMPLES = {
  "adblock.txt": PATTERNS,
  "cidr.txt": PATTERNS,
  "dnsmasq.txt": PATTERNS,
  "wildcard.txt": PATTERNS,
  "html-page.txt": { refused: [[{}, /HTML.*extract the keys/]] },
  "json-array.json": {
    refused: [[{}, /JSON.*Extract the keys first, one a line, as jq -r can\./]],
  },
  "checksums.txt": {
    refused: [[{}, /--field NUMBER --delimiter space/]],
    options: FIRST_WORD,
    keys: `${sample("tricky/checksums.txt")}`.match(/\w{64}/g),
  },
  "word-and-count.txt": {
    refused: [[{}, /1 "secret1", 2 "499".*--field NUMBER --delimiter space/]],
    options: FIRST_WORD,
    keys: twelve((n) => `secret${n}`),
  },
  "ip-and-count.txt": {
    refused: [[{}, /1 "192.0.2.1", 2 "2".*--field NUMBER --delimiter space --comment "#"/]],
    options: { ...FIRST_WORD, comment: "#" },
    keys: twelve((n) => `192.0.2.${n}`),
  },
  "hosts.txt": {
    refused: [
      [{}, /--field NUMBER --delimiter space --comment "#"\. NUMBER-/],
      [{ field: 2, delimiter: "space", comment: "#" }, /--field 2-/],
    ],
    options: { field: "2-", delimiter: "space", comment: "#" },
    keys: ["localhost", "localhost", "ip6-localhost", "ip6-loopback"].concat(
      ["ads", "track", "pixel", "beacon"].map((name) => `${name}.example`),
    ),
  },
  "contacts.csv": {
    refused: [[{}, /3 "email".*--column NAME/]],
    options: EMAIL,
    keys: [...JO_AND_MAX, "sam@example.net"],
  },
  "one-column.csv": {
    refused: [[{}, /line 4: .*--column NAME/]],
    options: { column: "company" },
    keys: ["Acme", "Bolt", "Crane, Inc.", "Delta", "Echo"],
  },
  "commented-header.csv": {
    refused: [[{}, /--column NAME.*--comment "#"/]],
    options: { column: "url", comment: "#" },
    keys: ["http://a.example.com/x", "http://b.example.com/y"],
  },
  "sorted-with-header.csv": {
    refused: [[{ column: "user" }, /--skip 3.*--field 1/]],
    options: { field: 1 },
    keys: ["alice", "bob", "carol", "user", "zed"],
  },
  "name-among-keys.txt": {
    refused: [[{ column: "password" }, /--skip 3.*leave out --column/]],
    options: {},
    keys: ["letmein", "qwerty", "dragon", "password", "monkey"],
  },
  "unquoted.tsv": {
    refused: [[EMAIL, /--no-quotes/]],
    options: { ...EMAIL, quotes: false },
    keys: [..."abcd"].map((name) => `${name}@example.com`),
  },
  "crlf-passwords.txt": { options: { raw: true }, keys: ["letmein ", "hunter3", "opensesame"] },
  "mixed-encoding-passwords.txt": {
    refused: [[{}, /line 2: .*--raw/]],
    options: { raw: true },
    keys: ["letmein", Buffer.from("señor99", "latin1"), "café-1", "hunter3"],
  },
  "wide-title.csv": { refused: [[{}, /2 "Email"/]], options: EMAIL, keys: JO_AND_MAX },
  "title-with-commas.csv": { refused: [[{}, /2 "Email"/]], options: EMAIL, keys: JO_AND_MAX },
};

/** Counters show every key, and how often it came. */
const SHAPE = { kind: "counting", bits: 4096, hashes: 4 };
const flags = ({ quotes, ...rest }) => `${flagsOf(rest)} ${quotes === false ? "--no-quotes" : ""}`;

test("JavaScript finds all the keys of each file, or refuses it", async () => {
  const names = readdirSync(new URL("samples/tricky", import.meta.url));
  assert.deepEqual(Object.keys(SAMPLES).sort(), names.sort());
  for (const [name, { refused = [], options, keys }] of Object.entries(SAMPLES)) {
    const build = (given) =>
      Filter.fromStream(new Blob([sample(`tricky/${name}`)]), { ...SHAPE, ...given });
    for (const [wrong] of refused) await assert.rejects(build(wrong), { code: "BAD_LINE" }, name);
    if (keys) assertSameBytes((await build(options)).dump(), Filter.from(keys, SHAPE).dump(), name);
  }
});

testCommand("so does the command, which then replaces no file", (scratch) => {
  for (const [name, { refused = [], options, keys }] of Object.entries(SAMPLES)) {
    scratch.write("list", sample(`tricky/${name}`));
    scratch.write("f", "old");
    const build = (given) => `isobloom build -q list -o f ${flags({ ...SHAPE, ...given })}`;
    for (const [wrong, message] of refused) scratch.refused(build(wrong), message);
    assert.equal(`${scratch.read("f")}`, "old");
    if (!keys) continue;
    assert.deepEqual(scratch.run(build(options)), { status: 0, stdout: "", stderr: "" }, name);
    assertSameBytes(scratch.read("f"), Filter.from(keys, SHAPE).dump(), name);
  }
});
