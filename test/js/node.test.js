// isobloom/node.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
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
  utimesSync,
  writeFileSync,
} from "node:fs";
import promises, { open } from "node:fs/promises";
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
    message: `ENOENT: no such file or directory, open '${missing}'`,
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
  const handle = await open(path);
  await handle.close();
  context.mock.method(Object.getPrototypeOf(handle), "chown", async function () {
    modes.push((await this.stat()).mode & 0o777);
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

const temporariesBeside = (path) =>
  readdirSync(dirname(path)).filter((name) => name.endsWith(".tmp"));

/** Another process, which stops in mid-write until its standard input ends. */
async function stoppedWriter(t, path) {
  const program = `import { readSync, writeSync } from "node:fs";
    import { Filter } from "isobloom";
    import { writeFilter } from "isobloom/node";
    const onProgress = () => writeSync(1, ".") + readSync(0, Buffer.alloc(1));
    await writeFilter(process.argv[1], Filter.from(["other"]), { onProgress });`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", program, path]);
  t.after(() => child.kill("SIGKILL"));
  await once(child.stdout, "data");
  return child;
}

test("a write removes what a killed writer left, and nothing of a live one's", async (t) => {
  const path = oldFile(t);
  const live = await stoppedWriter(t, path);
  const [kept] = temporariesBeside(path);
  utimesSync(join(dirname(path), kept), 0, 0);
  const killed = await stoppedWriter(t, path);
  killed.kill("SIGTERM");
  await once(killed, "exit");
  assert.equal(temporariesBeside(path).length, 2);
  await writeFilter(path, large());
  assert.deepEqual(temporariesBeside(path), [kept]);
  live.stdin.end();
  assert.deepEqual(await once(live, "exit"), [0, null]);
  assert.ok((await readFilter(path)).has("other"));
});

test("another machine's file goes after a day, and this id's if it is older than the process", async (t) => {
  const path = oldFile(t);
  let own;
  const onProgress = () => {
    [own] = temporariesBeside(path);
  };
  await writeFilter(path, Filter.from(["ant"]), { onProgress });
  const elsewhere = own.replace(/-\w+-/, "-000000000000-");
  for (const [name, hours, stays] of [
    [own, 0, true],
    [own, 1, false],
    [elsewhere, 23, true],
    [elsewhere, 25, false],
    [".isobloom-notes.tmp", 25, true],
  ]) {
    const [file, time] = [join(dirname(path), name), Date.now() / 1000 - hours * 3600];
    writeFileSync(file, "");
    utimesSync(file, time, time);
    await writeFilter(path, Filter.from(["ant"]));
    assert.deepEqual(temporariesBeside(path), stays ? [name] : [], `${name}, ${hours} h`);
    rmSync(file, { force: true });
  }
});
