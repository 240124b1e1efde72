// Writers of every sort take turns at one file. A stale lock takes 5 s to tell, so these tests run
// side by side.
import assert from "node:assert/strict";
import { existsSync, readdirSync, statSync } from "node:fs";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Filter } from "isobloom";
import { readFilter, writeFilter } from "isobloom/node";
import { scratchFor } from "../support/command.js";
import { fault, range, sum } from "../support/helpers.js";

const LOCK = ".isobloom-f.lock";
const PROGRAM = `import { readFileSync } from "node:fs";
  import { readFilter, writeFilter } from "isobloom/node";
  const keys = readFileSync(process.argv[2], "utf8").split("\\n");
  for (;;) {
    const filter = await readFilter("f");
    filter.addAll(keys);
    try {
      await writeFilter("f", filter);
      break;
    } catch (error) {
      if (error.code !== "MODIFIED") throw error;
    }
  }`;
const COMMANDS = { native: "$PROJECT/build/isobloom", npm: "$PROJECT/js/dist/bin.cjs" };
/** Each adds the list that follows to f. */
const ADDERS = [`${COMMANDS.native} add f`, `${COMMANDS.npm} add f`, "node add.mjs"];

async function withFilter(t, options) {
  const scratch = scratchFor(t);
  scratch.linkPackage();
  scratch.write("add.mjs", PROGRAM);
  await writeFilter(scratch.path("f"), new Filter({ errorRate: 1e-9, ...options }));
  return scratch;
}

async function succeeds({ ended }) {
  const { status, stderr } = await ended;
  assert.equal(status, 0, stderr);
}

function filesInLock({ path }) {
  try {
    return readdirSync(path(LOCK));
  } catch {
    return [];
  }
}

/** Starts a program, and sends it the signal while it is writing. Gives nothing if it was too quick. */
async function interrupt(scratch, line, signal) {
  const writer = scratch.start(line);
  let running = true;
  writer.ended.then(() => {
    running = false;
  });
  const isOwn = (name) => name.startsWith(`writer-${writer.pid}-`) && name.endsWith(".tmp");
  for (; running; await sleep(1)) {
    if (!filesInLock(scratch).some(isOwn)) continue;
    process.kill(writer.pid, "SIGSTOP");
    await sleep(50);
    const caught = filesInLock(scratch).some(isOwn);
    if (running) process.kill(writer.pid, caught ? signal : "SIGCONT");
    if (caught) return writer;
  }
  await succeeds(writer);
}

async function interruptSurely(...args) {
  for (;;) {
    const writer = await interrupt(...args);
    if (writer) return writer;
  }
}

describe("writers", { concurrency: true }, () => {
  test("eight lose no key of 40,000, though one of each sort is killed", async (t) => {
    const scratch = await withFilter(t, { capacity: 1e6 });
    const keys = range(40_000).map((_, i) => `key ${i}`);
    const writers = Array.from({ length: 8 }, async (_, writer) => {
      for (let round = 0; round < 5; round++) {
        const [list, first] = [`list-${writer}-${round}`, 5000 * writer + 1000 * round];
        scratch.write(list, keys.slice(first, first + 1000).join("\n"));
        const adder = ADDERS[writer % 3];
        // A killed writer starts again, as under a service manager.
        if (writer === round && writer < 3) {
          scratch.write("doomed", "doomed");
          await (await interruptSurely(scratch, `${adder} doomed`, "SIGKILL")).ended;
        }
        await succeeds(scratch.start(`${adder} ${list}`));
      }
    });
    await Promise.all(writers);
    assert.equal(sum((await readFilter(scratch.path("f"))).hasEach(keys)), 40_000);
    assert.deepEqual(
      scratch.names().filter((name) => name.startsWith(".")),
      [],
    );
  });

  for (const [at, adder] of ADDERS.entries()) {
    test(`${adder}, if it stalls, loses its turn and harms nobody`, async (t) => {
      const scratch = await withFilter(t, { capacity: 4e6 });
      scratch.write("slow", "slow");
      scratch.write("quick", "quick");
      const stalled = await interruptSurely(scratch, `${adder} slow`, "SIGSTOP");
      await succeeds(scratch.start(`${ADDERS[(at + 1) % 3]} quick`));
      assert.ok(!existsSync(scratch.path(LOCK)));
      process.kill(stalled.pid, "SIGCONT");
      const { status, stderr } = await stalled.ended;
      const filter = await readFilter(scratch.path("f"));
      assert.ok(filter.has("quick"));
      // The program tries again.
      if (adder.endsWith(".mjs")) assert.deepEqual([status, filter.has("slow")], [0, true]);
      else assert.match(`${status} ${stderr}`, /^2 .*f: its lock was removed/);
    });
  }

  for (const [name, command] of Object.entries(COMMANDS)) {
    test(`the ${name} uniq keeps its turn across saves, for as long as it lives`, async (t) => {
      const scratch = await withFilter(t, { kind: "growing" });
      scratch.ok("chmod 2771 .; echo late >list");
      const early = await readFilter(scratch.path("f"));
      const uniq = scratch.start(`${command} uniq --state f --save-every 1s`);
      uniq.stdin.write("ant\n");
      await uniq.nextLine();
      assert.equal(statSync(scratch.path(LOCK)).mode & 0o7777, 0o2771);
      const waiters = ADDERS.map((adder) => scratch.start(`${adder} list`));
      const signal = AbortSignal.timeout(7000);
      await assert.rejects(writeFilter(scratch.path("f"), early, { signal }), {
        name: "TimeoutError",
      });
      assert.deepEqual([...(await readFilter(scratch.path("f"))).hasEach(["ant", "late"])], [1, 0]);
      uniq.stdin.end("bee\n");
      await Promise.all([uniq, ...waiters].map(succeeds));
      await assert.rejects(writeFilter(scratch.path("f"), early), fault("MODIFIED"));
      assert.equal(sum((await readFilter(scratch.path("f"))).hasEach(["ant", "bee", "late"])), 3);
    });
  }

  test("a lock that no writer made is named, and nothing of it is removed", async (t) => {
    const scratch = await withFilter(t, { capacity: 9 });
    scratch.ok(`mkdir other; touch other/writer-1; ln -s other ${LOCK}; echo ant >list`);
    for (const { ended } of ADDERS.map((adder) => scratch.start(`${adder} list`))) {
      const { status, stderr } = await ended;
      assert.notEqual(status, 0);
      assert.match(stderr, /cannot remove the stale .*\.lock/);
    }
    assert.ok(existsSync(scratch.path("other/writer-1")));
  });
});
