// A filter survives the ways in which JavaScript copies and compares values.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { deserialize, serialize } from "node:v8";
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import { Filter } from "isobloom";
import { fixture } from "../support/fixtures.js";
import { assertSameBytes, fault, range } from "../support/helpers.js";

function posted(value) {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(value);
  const { message } = receiveMessageOnPort(port2);
  port1.close();
  return message;
}

const COPIES = {
  "JSON as text": (filter) => JSON.stringify(filter),
  "parsed JSON": (filter) => JSON.parse(JSON.stringify({ filter })).filter,
  structuredClone: (filter) => structuredClone({ filter }).filter,
  "the JSON of a clone": (filter) => JSON.stringify(structuredClone(filter)),
  "the JSON of a spread": (filter) => JSON.stringify({ ...filter }),
  postMessage: posted,
  "v8.serialize": (filter) => deserialize(serialize(filter)),
};

const KEYS = range(20_000, (i) => `key ${i}`);

for (const [name, copy] of Object.entries(COPIES)) {
  test(`${name} keeps every kind and key rule`, () => {
    const filters = [
      ...["classic", "static", "growing", "counting", "blocked"].map((kind) =>
        Filter.from(KEYS, { kind, ignoreCase: true, seed: 2n ** 64n - 1n }),
      ),
      Filter.from([7], { keyType: "integer", scheme: "guava" }),
      Filter.load(fixture("guava-int64").bytes, { format: "guava" }),
      new Filter({ kind: "growing" }),
    ];
    for (const filter of filters) {
      const revived = Filter.fromJSON(copy(filter));
      assertSameBytes(revived.dump(), filter.dump());
      assert.equal(revived.keyType, filter.keyType);
    }
    assert.ok(Filter.fromJSON(copy(filters[0])).has("KEY 7"));
  });
}

test("fromJSON takes a clock and a limit, and checks the key type", () => {
  const recent = new Filter({ kind: "growing", window: 1000, clock: () => 0 });
  recent.add("ant");
  const saved = structuredClone(recent);
  const found = [1000, 2000].map((now) => Filter.fromJSON(saved, { clock: () => now }).has("ant"));
  assert.deepEqual(found, [true, false]);
  assert.throws(() => Filter.fromJSON(saved, { maxBytes: 1 }), fault("TOO_LARGE"));
  assert.throws(() => Filter.fromJSON(saved, { keyType: "uuid" }), fault("INCOMPATIBLE"));
});

test("a damaged copy is refused", () => {
  const filter = Filter.from(KEYS);
  const { file } = filter.toJSON();
  const changed = file.slice(0, 500) + (file[500] === "A" ? "B" : "A") + file.slice(501);
  for (const bad of [
    changed,
    `${file}!`,
    null,
    {},
    { ...filter.dump(), 500: ~filter.dump()[500] },
  ]) {
    assert.throws(() => Filter.fromJSON({ file: bad }), fault("CORRUPT"));
  }
  assert.throws(() => Filter.fromJSON({ file: file.slice(0, 400) }), fault("TRUNCATED"));
});

test("deep comparison goes by the contents", () => {
  const [ant, bee] = ["ant", "bee"].map((key) => Filter.from([key], { capacity: 100 }));
  assert.deepEqual(ant, ant.clone());
  assert.notDeepEqual(ant, bee);
  assert.notDeepEqual({ seen: [ant] }, { seen: [bee] });
});

test("logging a filter is short, and dumps nothing", (context) => {
  const filter = Filter.from(KEYS);
  const dump = context.mock.method(Filter.prototype, "dump");
  for (const options of [{}, { customInspect: false }]) {
    assert.ok(inspect(filter, options).length < 300);
  }
  assert.equal(dump.mock.callCount(), 0);
});

test("a disposed filter is not copied as an empty object", () => {
  const filter = Filter.from(["ant"]);
  filter.dispose();
  for (const copy of Object.values(COPIES)) assert.throws(() => copy(filter), fault("DISPOSED"));
});
