// Filters that no wasm memory can hold. This needs about 16 GiB of memory, and no disk.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Filter } from "isobloom";
import { built } from "../support/backends.js";
import { temporaryFolder } from "../support/folder.js";
import { fault, range, sum } from "../support/helpers.js";
import { digestOf } from "../support/streams.js";

const BYTES = 5 * 2 ** 30;
const [FIRST, MORE, ABSENT] = ["first", "more", "absent"].map((name) =>
  range(300_000, (at) => `${name} ${at}`),
);

/** Gives `use` the output of the native command, which builds a filter of these keys. */
async function withBuilt(context, flags, keys, use) {
  const list = join(temporaryFolder(context), "keys.txt");
  writeFileSync(list, keys.join("\n"));
  const child = spawn(built("isobloom"), ["build", list, ...flags, "-q", "-o", "-"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [result, [status]] = await Promise.all([use(child.stdout), once(child, "exit")]);
  assert.equal(status, 0);
  return result;
}

for (const [kind, bits] of Object.entries({
  classic: 8 * BYTES,
  blocked: 8 * BYTES,
  counting: BYTES,
})) {
  test(`a ${kind} filter of 5 GiB streams in from native C, takes keys, and streams back`, async (context) => {
    const flags = ["--kind", kind, "--bits", `${bits}`, "--hashes", "8"];
    const filter = await withBuilt(context, flags, FIRST, (pipe) => Filter.loadStream(pipe));
    assert.equal(filter.byteLength, BYTES);
    assert.equal(sum(filter.hasEach(FIRST)), FIRST.length);
    assert.ok(FIRST.every((key) => filter.has(key)));
    assert.equal(sum(filter.hasEach(ABSENT)), 0);

    for (const key of MORE.slice(0, 1000)) assert.equal(filter.add(key), true);
    assert.equal(filter.addAll(MORE.slice(1000, 100_000)), 99_000);
    assert.equal(filter.addLines(MORE.slice(100_000).join("\n")), 200_000);
    const { added, estimatedCount } = filter.stats();
    assert.ok(
      added === 600_000 && Math.abs(estimatedCount / added - 1) < 0.001,
      `${estimatedCount}`,
    );
    assert.throws(() => filter.dumpHex(), fault("TOO_LARGE", /dumpStream/));

    const streamed = await digestOf(filter.dumpStream());
    filter.dispose();
    assert.equal(streamed.size, BYTES + 72);
    assert.deepEqual(streamed, await withBuilt(context, flags, [...FIRST, ...MORE], digestOf));
  });
}
