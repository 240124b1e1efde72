// uniq, and how its state survives the end of a run.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { injecting, scratchFor, TRACEABLE, testCommand } from "../support/command.js";

const UNIQ = "isobloom uniq --state s";

/** Starts a run, and waits until it has printed a line. */
async function startWith({ start }, line, flags = "") {
  const running = start(`${UNIQ} ${flags}`);
  running.stdin.write(`${line}\n`);
  assert.equal(await running.nextLine(), line);
  return running;
}

testCommand("uniq prints the first line of each key, with or without a state", ({ ok, write }) => {
  const keys = Array.from({ length: 30_000 }, (_, i) => `k${(i * i) % 10_007}\n`);
  write("a.csv", 'id,email\n1,Jo@x\n2,\n3,JO@X\n"4\n",max@x\n5,\n');
  write("b.csv", "id,email\n6,max@x\n7,new@x\n");
  for (const uniq of ["isobloom uniq", `rm -f s; ${UNIQ}`]) {
    assert.equal(ok(uniq, keys.join("")), [...new Set(keys)].join(""));
    assert.equal(ok(uniq, " a\r\na\n\nA\nb"), " a\nA\nb\n");
    assert.equal(ok(`${uniq} --raw`, "a\n\n a\n\na\n"), "a\n\n a\n");
    assert.equal(ok(`${uniq} --key-type integer`, "7\n+07\n8\n"), "7\n8\n");
    assert.equal(
      ok(`${uniq} -i --column email a.csv b.csv`),
      'id,email\n1,Jo@x\n2,\n"4\n",max@x\n5,\n7,new@x\n',
    );
  }
});

testCommand("uniq answers a slow pipe line by line", async ({ start }) => {
  const { stdin, nextLine, ended } = start("isobloom uniq");
  for (const [lines, printed] of [
    ["ant\n", "ant"],
    ["ant\nbee\n", "bee"],
  ]) {
    stdin.write(lines);
    assert.equal(await nextLine(), printed);
  }
  stdin.end();
  assert.deepEqual(await ended, { status: 0, signal: null, stderr: "" });
});

testCommand("the state carries the keys and their rules to the next run", (scratch) => {
  const { ok, run, info, refused } = scratch;
  assert.equal(ok(`${UNIQ} -i`, "ant\nbee\n"), "ant\nbee\n");
  assert.equal(ok(UNIQ, "BEE\ncat\nCAT\n"), "cat\n");
  assert.deepEqual([info("s").kind, info("s").errorRate], ["growing", 1e-6]);
  const { status, stdout } = run(UNIQ, "dog\n\0\neel\n");
  assert.deepEqual([status, stdout], [2, "dog\n"]);
  assert.equal(ok(UNIQ, "dog\neel\n"), "eel\n");

  refused(`${UNIQ} --window 1h`, /s: --window is 1h, but this filter's is endless/);
  refused(`${UNIQ} -p 1%`, /s: --error-rate is 1%, but/);
  refused("isobloom build -q -n 9 -o fixed; isobloom uniq --state fixed", /needs a growing filter/);
  refused("head -c -1 s >cut; isobloom uniq --state cut", /cut: .*truncated/, "a");
  refused("isobloom uniq --state -", /--state needs a file/);
  refused("isobloom uniq --state missing/s", /missing\/s: cannot write/, "a");
  refused("isobloom uniq --save-every 1s", /--save-every needs --state/);
  refused("isobloom uniq --state new -p 2", /--error-rate must .*not 2/);
  ok("test ! -e new");
});

testCommand("a line comes again once its window has passed", async (scratch) => {
  const running = await startWith(scratch, "ant", "--window 1s");
  await sleep(1300);
  running.stdin.end("ant\n");
  assert.equal(await running.nextLine(), "ant");
});

testCommand("a signal saves what was printed, and ends the run", async (scratch) => {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    const { pid, stdin, ended } = await startWith(scratch, signal);
    stdin.write("unfinished");
    process.kill(pid, signal);
    assert.deepEqual(await ended, { status: null, signal, stderr: "" });
    assert.equal(scratch.ok("isobloom check s", `${signal}\nunfinished\n`), `${signal}\n`);
  }
});

// Under Node, nothing can interrupt that wait.
test("a signal ends the wait for a named pipe's writer", async (t) => {
  const scratch = scratchFor(t);
  scratch.ok("mkfifo pipe; echo ant >list");
  const { pid, ended } = scratch.start(`${UNIQ} list pipe`);
  scratch.ok("until [ -d .isobloom-s.lock ]; do sleep 0.05; done; sleep 0.5");
  process.kill(pid, "SIGTERM");
  assert.deepEqual(await ended, { status: null, signal: "SIGTERM", stderr: "" });
  assert.equal(scratch.ok("isobloom check s list"), "ant\n");
});

testCommand(
  "the state is saved while the input is idle, and the next run clears the lock of a killed one",
  async (scratch) => {
    const { pid, ended } = await startWith(scratch, "ant", "--save-every 1s");
    scratch.ok("until isobloom check s -k ant; do sleep 0.3; done");
    process.kill(pid, "SIGKILL");
    await ended;
    assert.equal(scratch.ok(UNIQ, "ant\nbee\n"), "bee\n");
    assert.deepEqual(scratch.names(), ["s"]);
  },
  TRACEABLE,
);

testCommand(
  "behind a reader that stalls, only the lines that went out are saved",
  async (scratch) => {
    const { ok, options } = scratch;
    const all = ok("seq 100001 400000 | tee list");
    for (const signal of ["SIGTERM", "SIGKILL"]) {
      const child = spawn("bash", ["-c", `rm -f s; exec ${UNIQ} --save-every 1s list`], options);
      await once(child.stdout, "readable");
      await sleep(signal === "SIGKILL" ? 1200 : 200);
      let printed = "";
      child.stdout.on("readable", () => {}); // keeps Node from draining the pipe at the exit
      child.kill(signal);
      await once(child, "exit");
      for await (const text of child.stdout) printed += text;
      assert.ok(printed.endsWith("\n"));
      const rest = ok(`rm -rf .isobloom-s.lock; ${UNIQ} list`);
      assert.ok(printed.length > 0 && printed.length < all.length);
      assert.ok(all.startsWith(printed) && all.endsWith(rest));
      const repeated = printed.length + rest.length - all.length;
      assert.ok(signal === "SIGKILL" ? repeated >= 0 : repeated === 0, `${signal}: ${repeated}`);
    }
  },
);

testCommand("a signal behind a slow reader leaves whole lines, and none comes twice", (scratch) => {
  const { ok, read } = scratch;
  ok(`seq -f https://example.com/page/%g 20000 >list; mkfifo pipe
    ${UNIQ} list >pipe & uniq=$!
    { for i in $(seq 150); do IFS= read -r line; echo "$line"; sleep 0.002; done
      kill $uniq; wait $uniq || :; cat; } <pipe >first
    ${UNIQ} list >second`);
  assert.ok(read("first").toString().endsWith("\n") && read("second").length > 0);
  ok("cat first second | cmp - list");
});

testCommand("a line that could not be written is not saved", ({ ok, run, refused }) => {
  refused(`${UNIQ} >/dev/full`, /standard output: cannot write: No space/, "ant\n");
  assert.equal(ok(UNIQ, "ant\n"), "ant\n");
  const { stdout, stderr } = run(`seq 500000 >list; ${UNIQ} list | head -n 1`);
  assert.deepEqual([stdout, stderr], ["1\n", ""]);
  assert.equal(ok(UNIQ, "500000\n"), "500000\n");
});

testCommand("two runs on one state lose no key unnoticed", async (scratch) => {
  const { ok, refused } = scratch;
  const first = await startWith(scratch, "ant");
  refused(UNIQ, /s: another command is using it/, "bee\n");
  ok("isobloom build --kind growing -o other; mv other s", "bee");
  first.stdin.end();
  const { status, stderr } = await first.ended;
  assert.equal(status, 2);
  assert.match(stderr, /s: another program has changed it/);
  ok("isobloom check s -k bee");
});

testCommand("a state that was overwritten in place is not saved over", async (scratch) => {
  const running = await startWith(scratch, "ant");
  scratch.ok("cp s copy; cp copy s; touch -d '1 hour' s");
  running.stdin.end();
  assert.match((await running.ended).stderr, /s: another program has changed it/);
});

testCommand(
  "an add that comes just after a save waits for its turn",
  ({ ok, run }) => {
    ok(`${UNIQ}; cp s old`, "ant\n");
    const pausing = injecting("/^rename:delay_exit=1s");
    const { status, stderr } = run(`${pausing} ${UNIQ} <<<bee &
      while cmp -s s old; do sleep 0.05; done; isobloom add s <<<cat; wait $!`);
    assert.deepEqual([status, stderr], [0, ""]);
    assert.equal(ok("isobloom check -c s", "ant\nbee\ncat\n"), "3\n");
  },
  TRACEABLE,
);

testCommand("uniq refuses a row whose column may hold the wrong cell", ({ write, refused }) => {
  write("shifted.csv", "1,Ann,a@x\n2,Doe, Jo,b@x\n3,Roe, Jo,c@x\n");
  for (const uniq of ["isobloom uniq", UNIQ]) {
    refused(`${uniq} shifted.csv --field 3 >out`, /line 2: line 1 has 3 cells/);
  }
});
