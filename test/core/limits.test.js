// The longest key and the longest line. The sanitized build would take seconds for each.
import assert from "node:assert/strict";
import { native, testEach, wasm } from "../support/backends.js";
import { assertSameBytes, fault, filled, MIB, outOfRange } from "../support/helpers.js";
import { chunksOf, sourceOf } from "../support/streams.js";

const OPTIONS = { capacity: 10 };
const LONGEST = "k".repeat(16 * MIB);
const expected = filled(native.Filter, OPTIONS, ["first", LONGEST]).dump();

testEach(
  "a key may have 16 MiB, and no more",
  ({ Filter }) => {
    const filter = filled(Filter, OPTIONS, ["first"]);
    filter.add(LONGEST);
    assert.throws(() => filter.add(`${LONGEST}k`), outOfRange(/16 MiB/));
    assert.throws(() => filter.addAll([new Uint8Array(16 * MIB + 1)]), outOfRange(/16 MiB/));
    assertSameBytes(filter.dump(), expected);
  },
  [native, wasm],
);

testEach(
  "a line may have 16 MiB, and no more",
  async ({ Filter }) => {
    const list = Buffer.from(`first\n${LONGEST}\r\n${LONGEST}k\n${"last".repeat(20)}`);
    const [whole, streamed] = [new Filter(OPTIONS), new Filter(OPTIONS)];
    const error = fault("BAD_LINE", /line 3\b.*16 MiB/);
    assert.throws(() => whole.addLines(list), error);
    await assert.rejects(streamed.addStream(sourceOf(chunksOf(list, 100_000))), error);
    assertSameBytes(whole.dump(), expected);
    assertSameBytes(streamed.dump(), expected);
  },
  [native, wasm],
);
