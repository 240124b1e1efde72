// Every key rule, in each way to ask without the main entry's Filter.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { Filter } from "isobloom";
import { load, open } from "isobloom/lite";
import { openFilter } from "isobloom/node";
import { temporaryFolder } from "../support/folder.js";
import { MIB, outOfRange, range, utf8 } from "../support/helpers.js";
import { startHost } from "./host.js";

const UUID = "123e4567-e89b-12d3-a456-426614174000";
const UUID_BYTES = Buffer.from(UUID.replaceAll("-", ""), "hex");

/** In each group, the first key is added and the others are other forms of it. */
const RULES = [
  [
    { keyType: "text" },
    [
      ["é🔑", utf8("é🔑"), utf8("é🔑").buffer],
      ["", new Uint8Array(0)],
      ["\ud800", "\ufffd"],
      ["-12", -12, -12n],
      ["0", 0, -0],
      ["18446744073709551615", 2n ** 64n - 1n],
    ],
  ],
  [
    { ignoreCase: true },
    [
      ["École", "éCOLE", utf8("ÉCOLE")],
      ["ΟΔΟΣ", "οδος", "οδοσ"],
      ["k", "\u212a"],
      ["Ⱥ".repeat(1000), "ⱥ".repeat(1000)],
      [Uint8Array.of(0xff, 65), Uint8Array.of(0xff, 97)],
      ["7", 7],
    ],
  ],
  [
    { keyType: "integer" },
    [
      [42, 42n, "42", "+042"],
      [-1, 2n ** 64n - 1n, "-1"],
      [-(2n ** 63n), "-9223372036854775808"],
      [2 ** 53 - 1, "9007199254740991"],
    ],
  ],
  [
    { keyType: "int32" },
    [
      [-1, 2 ** 32 - 1, "-1", 4294967295n],
      [-(2 ** 31), "2147483648"],
    ],
  ],
  [
    { keyType: "bytes" },
    [
      ["00ff", "00FF", Uint8Array.of(0, 255)],
      ["ab".repeat(3000), new Uint8Array(3000).fill(0xab)],
    ],
  ],
  [
    { keyType: "uuid" },
    [[UUID, `{${UUID.toUpperCase()}}`, UUID_BYTES.toString("hex"), UUID_BYTES]],
  ],
];

/** Each of these is absent from, or refused by, at least one of the filters. */
const ODD_KEYS = [
  ...[
    "ÉCOLE!",
    "abc",
    "0x10",
    " 1",
    "a\0\nb",
    `${"ab".repeat(40)}z`,
    UUID.slice(1),
    UUID.replace("1", "2"),
  ],
  ...[
    "18446744073709551616",
    "4294967296",
    "0a",
    5,
    2 ** 32,
    -(2 ** 31) - 1,
    2n ** 63n,
    Uint8Array.of(1, 2),
  ],
];
/** These never reach the core. */
const NO_KEYS = [
  null,
  undefined,
  true,
  {},
  ["a"],
  new Uint16Array(1),
  Symbol("a"),
  1.5,
  Number.NaN,
  2 ** 53,
  2n ** 64n,
  -(2n ** 63n) - 1n,
];

const WAYS = {
  "load, classic": ["classic", load],
  "load, static": ["static", load],
  open: ["static", async (bytes, t) => open(`${(await startHost(t, { bytes })).origin}/bytes`)],
  openFilter: [
    "static",
    async (bytes, t) => {
      const path = join(temporaryFolder(t), "filter.ibf");
      writeFileSync(path, bytes);
      const file = await openFilter(path);
      t.after(() => file.close());
      return file;
    },
  ],
};

async function outcomeOf(filter, key, fields) {
  try {
    return await filter.has(key);
  } catch (error) {
    return fields.map((field) => error[field]);
  }
}

for (const [name, [kind, make]] of Object.entries(WAYS)) {
  describe(name, () => {
    for (const [rules, groups] of RULES) {
      test(`${JSON.stringify(rules)}: each form is found, and each error is the main entry's`, async (t) => {
        const added = groups.map(([first]) => first);
        const main = Filter.from(added, { kind, errorRate: 1e-9, ...rules });
        const filter = await make(main.dump(), t);
        for (const [keys, fields] of [
          [ODD_KEYS, ["name", "reason", "message"]],
          [NO_KEYS, ["name", "reason"]],
        ]) {
          for (const key of keys) {
            assert.deepEqual(
              await outcomeOf(filter, key, fields),
              await outcomeOf(main, key, fields),
            );
          }
        }
        for (const key of groups.flat()) assert.equal(await filter.has(key), true, `${key}`);
      });
    }
  });
}

test("load folds every character as the main entry does", () => {
  // No character above these has a case.
  const texts = range(0x1f000 / 64, (row) =>
    String.fromCodePoint(...range(64, (i) => 64 * row + i)),
  );
  const { has } = load(Filter.from(texts, { ignoreCase: true, errorRate: 1e-9 }).dump());
  assert.deepEqual(
    texts.filter((text) => !has(text)),
    [],
  );
});

test("load takes a key of 16 MiB, and refuses a longer one", () => {
  const longest = "a".repeat(16 * MIB);
  const { has } = load(Filter.from([longest, "ant"]).dump());
  assert.ok(has(longest) && has("ant"));
  assert.throws(() => has(`${longest}a`), outOfRange(/at most 16 MiB/));
});
