// A growing filter that outgrows the wasm memory that it started in.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter, plan } from "isobloom";
import { integers, sum } from "../support/helpers.js";
import { assertHasAll, GROWING } from "./support.js";

test("up to 50 million keys it loses none, keeps its rate, and stays within 4 times a classic one", async (context) => {
  const [total, step] = [50e6, 25_000];
  const absent = integers(2 ** 31, 200_000);
  const filter = new Filter({ ...GROWING, keyType: "integer" });
  const worst = { rate: 0, size: 0 };
  for (let count = 0; count < total; count += step) {
    const before = filter.byteLength;
    filter.addAll(integers(count, step));
    if (filter.byteLength === before && count + step < total) continue;
    worst.rate = Math.max(worst.rate, sum(filter.hasEach(absent)) / absent.length);
    if (count < 1e6) continue;
    worst.size = Math.max(worst.size, filter.byteLength / plan({ capacity: count }).byteLength);
  }
  context.diagnostic(JSON.stringify(worst));
  assert.ok(worst.rate <= 0.01 && worst.size <= 4);

  const loaded = await Filter.loadStream(filter.dumpStream());
  for (let count = 0; count < total; count += step) {
    assertHasAll(loaded, integers(count, step));
    assert.ok(filter.has(count) && !filter.add(count));
  }
  assert.ok(loaded.add(2 ** 32) && loaded.has(2 ** 32));
});
