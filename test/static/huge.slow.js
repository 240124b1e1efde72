// A static filter that no wasm memory can hold. The command builds it from 1.15 billion keys, which
// takes minutes, 23 GB in the temporary folder and 5 GB of memory.

import assert from "node:assert/strict";
import { createReadStream } from "node:fs";
import { test } from "node:test";
import { Filter } from "isobloom";
import { scratchFor } from "../support/command.js";
import { range, sum } from "../support/helpers.js";
import { digestOf } from "../support/streams.js";

const COUNT = 1_150_000_000;

test("a static filter past 4 GiB is built, asked on disk, and streamed through wasm", async (t) => {
  const { ok, path, options, folder } = scratchFor(t);
  options.timeout = 0;
  options.env.TMPDIR = folder;
  ok(`seq ${COUNT} | isobloom build -q --kind static --error-rate 1e-9 -o huge.ibf`);
  assert.equal(Number(ok(`seq 1 1000 ${COUNT} | isobloom check -c huge.ibf`)), COUNT / 1000);
  const asked = range(20, (at) => `-k ${COUNT - 9 + at}`).join(" ");
  assert.equal(Number(ok(`isobloom check -c huge.ibf ${asked}`)), 10);

  const file = () => createReadStream(path("huge.ibf"));
  const filter = await Filter.loadStream(file());
  assert.ok(filter.byteLength > 2 ** 32);
  const present = range(COUNT / 1000, (at) => 1000 * at + 7);
  assert.equal(sum(filter.hasEach(present)), present.length);
  assert.ok(present.slice(0, 10_000).every((key) => filter.has(key)));
  assert.equal(sum(filter.hasEach(present.map((key) => -key))), 0);
  const { added, estimatedErrorRate } = filter.stats();
  assert.ok(added === COUNT && estimatedErrorRate <= 1e-9);
  assert.deepEqual(await digestOf(filter.dumpStream()), await digestOf(file()));
});
