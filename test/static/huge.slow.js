// A static filter that no wasm memory can hold. The command builds it from 1.15 billion keys, which
// takes minutes, 23 GB in the temporary folder and 5 GB of memory.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Filter } from "isobloom";
import { temporaryFolder } from "../support/folder.js";
import { range, sum } from "../support/helpers.js";
import { inProject } from "../support/paths.js";
import { digestOf } from "../support/streams.js";

const COUNT = 1_150_000_000;

test("a static filter past 4 GiB is built, asked on disk, and streamed through wasm", async (t) => {
  const folder = temporaryFolder(t);
  const env = { ...process.env, PATH: `${inProject("build")}:${process.env.PATH}`, TMPDIR: folder };
  const shell = (script) =>
    execFileSync("bash", ["--norc", "-eo", "pipefail", "-c", script], { cwd: folder, env });
  shell(`seq ${COUNT} | isobloom build -q --kind static --error-rate 1e-9 -o huge.ibf`);
  assert.equal(Number(shell(`seq 1 1000 ${COUNT} | isobloom check -c huge.ibf`)), COUNT / 1000);
  const asked = range(20, (at) => `-k ${COUNT - 9 + at}`).join(" ");
  assert.equal(Number(shell(`isobloom check -c huge.ibf ${asked}`)), 10);

  const file = () => createReadStream(join(folder, "huge.ibf"));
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
