// isobloom/node.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs, {
  chmodSync,
  chownSync,
  closeSync,
  constants,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import promises from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Filter } from "isobloom";
import * as entry from "isobloom/node";
import { built } from "../support/backends.js";
import { temporaryFolder } from "../support/folder.js";
import { assertSameBytes, fault, filled, range, sum, wrongType } from "../support/helpers.js";
import { inNewProcess } from "../support/process.js";

const { readFilter, writeFilter } = entry;
const KEYS = range(5000);
const large = (options) => filled(Filter, { capacity: 1_000_000, ...options }, KEYS);

/** The path of a file that holds "old", alone in its folder. */
function oldFile(context) {
  const path = join(temporaryFolder(context), "seen.ibf");
  writeFileSync(path, "old");
  return path;
}

function assertUntouched(path) {
  assert.equal(readFileSync(path, "utf8"), "old");
  assert.deepEqual(readdirSync(dirname(path)), ["seen.ibf"]);
}

test("it exports openFilter, readFilter and writeFilter", () => {
  assert.deepEqual(Object.keys(entry), ["openFilter", "readFilter", "writeFilter"]);
});

test("a file holds the dump, and reads back as the main entry's Filter", async (context) => {
  const [path, filter] = [oldFile(context), large()];
  await writeFilter(pathToFileURL(path), filter);
  assertSameBytes(readFileSync(path), filter.dump());
  for (const name of [path, pathToFileURL(path)]) {
    const read = await readFilter(name);
    assert.ok(read instanceof Filter && read.equals(filter));
  }
  assert.deepEqual(readdirSync(dirname(path)), ["seen.ibf"]);
});

test("both take the options of dumping and loading, and report progress", async (context) => {
  const [path, filter] = [oldFile(context), large()];
  const onProgress = context.mock.fn();
  const whole = [filter.byteLength, filter.byteLength];
  await writeFilter(path, filter, { format: "raw", onProgress });
  assert.deepEqual(onProgress.mock.calls.at(-1).arguments, whole);
  onProgress.mock.resetCalls();
  const { scheme, bits, hashes } = filter;
  const options = { format: "raw", scheme, bits, hashes, keyType: "text", onProgress };
  assert.equal(sum((await readFilter(path, options)).hasEach(KEYS)), KEYS.length);
  assert.deepEqual(onProgress.mock.calls.at(-1).arguments, whole);
  await assert.rejects(readFilter(path, { ...options, maxBytes: 9 }), fault("TOO_LARGE"));
  await assert.rejects(readFilter(path, { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("a short or empty file is refused, and file errors are Node's own", async (context) => {
  const path = oldFile(context);
  for (const bytes of [large().dump().subarray(0, 9999), ""]) {
    writeFileSync(path, bytes);
    await assert.rejects(readFilter(path, { maxBytes: 9 }), fault("TRUNCATED"));
  }
  const missing = join(dirname(path), "missing", "seen.ibf");
  await assert.rejects(readFilter(missing), { code: "ENOENT" });
  await assert.rejects(writeFilter(missing, large()), {
    code: "ENOENT",
    path: missing,
    message: `ENOENT: no such file or directory, mkdir '${missing}'`,
  });
  await assert.rejects(readFilter(dirname(path)), { code: "EISDIR" });
  await assert.rejects(writeFilter(dirname(path), large()), { code: "EISDIR" });
});

test("a write that is refused, aborted or spoilt leaves the old file whole", async (context) => {
  const path = oldFile(context);
  await assert.rejects(writeFilter(path, large().dump()), wrongType(/filter/));
  await assert.rejects(writeFilter(path, large(), { hex: true }), wrongType(/hex/));
  await assert.rejects(writeFilter(path, large(), { format: "guava" }), fault("INCOMPATIBLE"));
  for (const [spoil, error] of [
    [({ controller }) => controller.abort(), { name: "AbortError" }],
    [({ controller, ended }) => ended && controller.abort(), { name: "AbortError" }],
    [({ filter }) => filter.clear(), fault("MODIFIED")],
    [({ filter }) => filter.dispose(), fault("DISPOSED")],
  ]) {
    const [filter, controller] = [large(), new AbortController()];
    const onProgress = (done, total) => spoil({ filter, controller, ended: done === total });
    await assert.rejects(
      writeFilter(path, filter, { signal: controller.signal, onProgress }),
      error,
    );
    assertUntouched(path);
  }
});

test("a write that the system cuts short leaves the old file whole", (context) => {
  const path = oldFile(context);
  const code = inNewProcess(
    async ({ Filter }, target) => {
      process.on("SIGXFSZ", () => {});
      const { writeFilter } = await import("isobloom/node");
      return writeFilter(target, new Filter({ capacity: 1e6 })).catch((error) => error.code);
    },
    { argument: path, ulimit: "-f 200" },
  );
  assert.equal(code, "EFBIG");
  assertUntouched(path);
});

test("keys may be added during a write, and readers see the old file until it ends", async (context) => {
  const [path, filter] = [oldFile(context), large()];
  function onProgress(done) {
    filter.add(`late ${done}`);
    assert.equal(readFileSync(path, "utf8"), "old");
  }
  await writeFilter(path, filter, { onProgress });
  assert.equal(sum((await readFilter(path)).hasEach(KEYS)), KEYS.length);
});

test("writes to one path finish in the order of the calls, past one that fails", async (context) => {
  const path = oldFile(context);
  const [last, order] = [Filter.from(["last"]), []];
  const writes = [
    writeFilter(path, large({ capacity: 5e6 })),
    writeFilter(path, large(), { onProgress: () => assert.fail() }),
    writeFilter(pathToFileURL(path), large()),
    writeFilter(`${dirname(path)}/./seen.ibf`, last),
  ];
  await Promise.all(
    writes.map((write, at) =>
      write.then(
        () => order.push(at),
        () => order.push("failed"),
      ),
    ),
  );
  assert.deepEqual(order, [0, "failed", 2, 3]);
  assertSameBytes(readFileSync(path), last.dump());
});

test("a write keeps the file's permissions, and goes through links", async (context) => {
  const [path, filter] = [oldFile(context), Filter.from(["key"])];
  chmodSync(path, 0o640);
  for (const target of ["seen.ibf", "new.ibf"]) {
    const link = join(dirname(path), `to-${target}`);
    symlinkSync(target, link);
    await writeFilter(link, filter);
    assert.ok(lstatSync(link).isSymbolicLink());
    assertSameBytes(readFileSync(join(dirname(path), target)), filter.dump());
  }
  assert.equal(statSync(path).mode & 0o777, 0o640);
});

test("a path with .. after a link leads where the system takes it", async (context) => {
  const [path, filter] = [oldFile(context), Filter.from(["key"])];
  const [near, far] = [dirname(path), temporaryFolder(context)];
  mkdirSync(join(far, "inner"));
  mkdirSync(join(far, "only-far"));
  symlinkSync(join(far, "inner"), join(near, "link"));
  symlinkSync("link/../made.ibf", join(near, "dangling"));
  for (const [given, reached] of [
    [`${near}/link/../seen.ibf`, "seen.ibf"],
    [`${relative(".", near)}/link/../only-far/new.ibf`, "only-far/new.ibf"],
    [`${near}/dangling`, "made.ibf"],
  ]) {
    await writeFilter(given, filter);
    assertSameBytes(readFileSync(join(far, reached)), filter.dump());
  }
  await assert.rejects(writeFilter(`${near}/missing/../seen.ibf`, filter), { code: "ENOENT" });
  assert.equal(readFileSync(path, "utf8"), "old");
  assert.deepEqual(readdirSync(near), ["dangling", "link", "seen.ibf"]);
});

const WITH_PROC = { skip: process.platform !== "linux" && "only Linux has links in /proc" };

test("a link to a file that has lost its name is refused", WITH_PROC, async (context) => {
  const path = oldFile(context);
  const descriptor = openSync(path);
  context.after(() => closeSync(descriptor));
  rmSync(path);
  const link = `/proc/${process.pid}/fd/${descriptor}`;
  await assert.rejects(writeFilter(link, large()), { code: "ENOENT" });
  assert.deepEqual(readdirSync(dirname(path)), []);
});

test("a replacement is private until it has the old file's owner", async (context) => {
  const [path, modes] = [oldFile(context), []];
  context.mock.method(fs, "fchownSync", (descriptor) => {
    const file = fs.fstatSync(descriptor);
    if (file.isFile()) modes.push(file.mode & 0o777);
  });
  await writeFilter(path, large());
  assert.deepEqual(modes, [0o600]);
});

const AS_ROOT = { skip: process.getuid() !== 0 && "only root can act as another user" };

test("a writer who cannot keep the file's owner keeps its group", AS_ROOT, (context) => {
  const path = oldFile(context);
  chownSync(dirname(path), 4001, 4001);
  chownSync(path, 4002, 4003);
  chmodSync(path, 0o660);
  inNewProcess(
    async ({ Filter }, target) => {
      const { writeFilter } = await import("isobloom/node");
      process.setgroups([4003]);
      process.setgid(4001);
      process.setuid(4001);
      await writeFilter(target, Filter.from(["key"]));
      return null;
    },
    { argument: path },
  );
  const { uid, gid, mode } = statSync(path);
  assert.deepEqual([uid, gid, mode & 0o777], [4001, 4003, 0o660]);
});

/** Runs `use` on a named pipe, and then frees any call that still waits for its other end. */
async function withPipe(context, use) {
  const path = join(temporaryFolder(context), "pipe");
  execFileSync("mkfifo", [path]);
  try {
    await use(path);
  } finally {
    closeSync(openSync(path, constants.O_RDWR));
  }
}

test("an abort ends the wait for a pipe's other end", async (context) => {
  for (const call of [readFilter, (path, options) => writeFilter(path, large(), options)]) {
    await withPipe(context, (path) =>
      assert.rejects(call(path, { signal: AbortSignal.timeout(50) }), { name: "TimeoutError" }),
    );
  }
});

test("an abort ends a write that a full pipe, or an earlier write, holds up", async (context) => {
  await withPipe(context, async (path) => {
    const idle = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const controller = new AbortController();
    const first = writeFilter(path, large(), { signal: controller.signal });
    const second = writeFilter(path, large(), { signal: AbortSignal.timeout(50) });
    await assert.rejects(second, { name: "TimeoutError" });
    controller.abort();
    await assert.rejects(first, { name: "AbortError" });
    closeSync(idle);
  });
});

test("a named pipe is written to and read from, and not replaced", async (context) => {
  const [path, filter] = [join(temporaryFolder(context), "pipe"), large()];
  execFileSync("mkfifo", [path]);
  const [read] = await Promise.all([readFilter(path), writeFilter(path, filter)]);
  assert.ok(read.equals(filter) && statSync(path).isFIFO());
});

test("a file behind an open descriptor keeps what it held, in JavaScript and in C", async (t) => {
  const path = join(temporaryFolder(t), "output");
  writeFileSync(path, "before");
  const descriptor = openSync(path, "a");
  t.after(() => closeSync(descriptor));
  const filter = Filter.from(["ant"]);
  await entry.writeFilter(`/dev/fd/${descriptor}`, filter);
  const stdio = ["pipe", "pipe", "pipe", descriptor];
  execFileSync(built("isobloom"), ["build", "-o", "/dev/fd/3"], { input: "ant", stdio });
  const expected = Buffer.concat([Buffer.from("before"), filter.dump(), filter.dump()]);
  assertSameBytes(readFileSync(path), expected);
});

test("readFilter loads what build --hex wrote", async (t) => {
  const path = oldFile(t);
  execFileSync(built("isobloom"), ["build", "-q", "--hex", "-o", path], { input: "ant" });
  assertSameBytes((await readFilter(path)).dump(), Filter.from(["ant"]).dump());
});

test("readFilter has closed the file when it settles", WITH_PROC, async (t) => {
  const path = oldFile(t);
  const descriptors = () => readdirSync("/proc/self/fd").length;
  await writeFilter(path, large());
  const before = descriptors();
  for (let round = 0; round < 20; round++) {
    await readFilter(path, { maxBytes: round % 2 ? 9 : undefined }).catch(() => {});
    assert.equal(descriptors(), before);
  }
});

test("on Windows, a rename that a reader holds up is tried again", async (t) => {
  const [path, filter] = [oldFile(t), Filter.from(["ant"])];
  const [{ rename }, { platform }] = [promises, process];
  let refusals = 0;
  const mocked = t.mock.method(promises, "rename", async (...paths) => {
    if (refusals-- > 0) throw Object.assign(new Error("in use"), { code: "EPERM" });
    await rename(...paths);
  });
  syncBuiltinESMExports();
  t.after(() => {
    Object.defineProperty(process, "platform", { value: platform });
    mocked.mock.restore();
    syncBuiltinESMExports();
  });
  refusals = 1;
  await assert.rejects(writeFilter(path, filter), { code: "EPERM" });
  Object.defineProperty(process, "platform", { value: "win32" });
  refusals = Infinity;
  await assert.rejects(writeFilter(path, filter), { code: "EPERM" });
  assertUntouched(path);
  refusals = 3;
  await writeFilter(path, filter);
  assertSameBytes(readFileSync(path), filter.dump());
});

const addByCommand = (path, input) => execFileSync(built("isobloom"), ["add", path], { input });

test("a filter does not replace a file that has changed since it was read or written", async (t) => {
  const [path, written] = [oldFile(t), new Filter({ capacity: 99, errorRate: 1e-9 })];
  const link = join(dirname(path), "link");
  symlinkSync(path, link);
  await writeFilter(path, written);
  const read = await readFilter(relative(".", link));
  const [cloned, merged] = [read.clone(), new Filter({ capacity: 99, errorRate: 1e-9 })];
  merged.merge(read);
  addByCommand(path, "ant");
  const bytes = readFileSync(path);
  for (const filter of [written, read, cloned, merged]) {
    for (const name of [path, link]) {
      await assert.rejects(writeFilter(name, filter), fault("MODIFIED"));
    }
  }
  assertSameBytes(readFileSync(path), bytes);
  assert.deepEqual(readdirSync(dirname(path)), ["link", "seen.ibf"]);

  await writeFilter(`${path}.copy`, read);
  written.add("bee");
  written.merge(await readFilter(path));
  await Promise.all([writeFilter(path, written), writeFilter(path, written)]);
  assert.equal(sum((await readFilter(path)).hasEach(["ant", "bee"])), 2);
  rmSync(path);
  await writeFilter(path, read);
});

test("a union may replace either version of a file, and an intersection only its own", async (t) => {
  const path = join(temporaryFolder(t), "f");
  await writeFilter(path, new Filter({ capacity: 99, errorRate: 1e-9 }));
  const stale = await readFilter(path);
  stale.add("mine");
  for (const operation of ["merge", "union"]) {
    addByCommand(path, operation);
    const fresh = await readFilter(path);
    await assert.rejects(
      writeFilter(path, stale.intersection(fresh)),
      fault("MODIFIED", /add your/),
    );
    await writeFilter(path, fresh[operation](stale));
  }
  assert.equal(sum((await readFilter(path)).hasEach(["mine", "merge", "union"])), 3);
});

test("versions that follow at once are told apart, though an inode is used again", async (t) => {
  const [path, other] = [oldFile(t), new Filter({ capacity: 9 })];
  const times = new Set();
  for (let round = 0; round < 50; round++) {
    await writeFilter(path, other);
    times.add(statSync(path, { bigint: true }).mtimeNs);
  }
  assert.equal(times.size, 50);
});

test("a filter with no keys and no size never replaces one that has keys", async (t) => {
  const path = join(temporaryFolder(t), "f");
  const blanks = [Filter.from([]), Filter.from([], { kind: "static" }), new Filter()];
  for (const blank of blanks) await writeFilter(path, blank.clone());
  await writeFilter(path, Filter.from(["ant"]));
  for (const blank of [...blanks, Filter.load(blanks[0].dump())]) {
    await assert.rejects(writeFilter(path, blank), fault("INCOMPATIBLE", /no keys.*`capacity`/));
  }
  const read = await readFilter(path);
  assert.ok(read.has("ant"));
  read.clear();
  await writeFilter(path, read);
  for (const filter of [blanks[0], blanks[2]]) {
    filter.add("bee");
    await writeFilter(path, filter);
  }
  await writeFilter(path, new Filter({ capacity: 9 }));
  assert.equal((await readFilter(path)).health(), "empty");
});

test("a write takes few turns of a busy event loop", async (t) => {
  const [path, filter] = [oldFile(t), new Filter({ bits: 36e6, hashes: 3 })];
  const cell = new Int32Array(new SharedArrayBuffer(4));
  let turns = 0;
  let next = setImmediate(function work() {
    turns++;
    Atomics.wait(cell, 0, 0, 20);
    next = setImmediate(work);
  });
  // How long a sync takes depends on the disk.
  const handle = await promises.open(path);
  t.mock.method(Object.getPrototypeOf(handle), "sync", () => handle.stat());
  turns = 0;
  await writeFilter(path, filter).finally(() => clearImmediate(next));
  await handle.close();
  assert.ok(turns <= 26, `${turns} turns`);
});

test("an open filter's file is closed when its last call is collected", WITH_PROC, async (t) => {
  const path = oldFile(t);
  await writeFilter(path, Filter.from(["ant"], { kind: "static" }));
  const counts = inNewProcess(
    async (_, target) => {
      const { readdirSync } = await import("node:fs");
      const { openFilter } = await import("isobloom/node");
      async function descriptors() {
        for (let round = 0; round < 5; round++) {
          globalThis.gc();
          await new Promise((resume) => setTimeout(resume, 20));
        }
        return readdirSync("/proc/self/fd").length;
      }
      (await openFilter(target)).close();
      const before = await descriptors();
      const { has } = await openFilter(target);
      await (async () => {
        for (let round = 0; round < 20; round++) await openFilter(target);
      })();
      return [(await descriptors()) - before, has("ant")];
    },
    { argument: path, flags: ["--expose-gc"] },
  );
  assert.deepEqual(counts, [1, true]);
});
