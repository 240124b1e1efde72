// Nothing is lost: how files are replaced.
import assert from "node:assert/strict";
import { lstatSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { injecting, TRACEABLE, testCommand, writeCall } from "../support/command.js";

// Large enough to take many writes.
const BUILD = "seq 100 | isobloom build -q -n 1e6 -o f";

/** Runs `attempt`, which must leave the filter and its folder as they were. */
function leavesUntouched({ read, names }, attempt) {
  const [bytes, files] = [read("f"), names()];
  attempt();
  assert.ok(read("f").equals(bytes));
  assert.deepEqual(names(), files);
}

testCommand("a bad line or a file size limit leaves the old file whole", (scratch) => {
  const { ok, refused } = scratch;
  ok("seq 9 | isobloom build --kind counting -n 1e4 -o f; seq 9 >list");
  leavesUntouched(scratch, () => {
    for (const command of ["add f", "remove f", "build -n 1e4 -o f"]) {
      refused(`isobloom ${command} list -`, /standard input: line 2/, "1\n\0\n");
      refused(`isobloom ${command} list missing`, /missing: cannot read/);
      refused(`ulimit -f 8; isobloom ${command} list`, /f: cannot write: File too large/);
    }
  });
});

const inject = (...faults) => `${injecting(...faults)} isobloom add f`;

testCommand(
  "a full or failing disk leaves the old file whole",
  (scratch) => {
    const { ok, refused } = scratch;
    ok(BUILD);
    leavesUntouched(scratch, () => {
      refused(
        inject(`${writeCall(scratch)}:error=ENOSPC:when=3`),
        /f: cannot write: No space left/,
        "new",
      );
      refused(inject("fsync:error=EIO"), /f: cannot write: (Input.output|I.O) error/, "new");
      refused(inject("/^rename:error=EPERM"), /f: cannot replace it/, "new");
    });
  },
  TRACEABLE,
);

testCommand(
  "a signal in mid-write leaves the old file whole",
  (scratch) => {
    const { ok, run } = scratch;
    // Node hears of a signal on another thread, which the slow sync leaves time for.
    const faults = (signal) => [
      `${writeCall(scratch)}:signal=${signal}:when=3`,
      "fsync:delay_exit=1s",
    ];
    const statusAfter = (signal) => run(`${inject(...faults(signal))} || echo $?`, "a");
    ok(BUILD);
    leavesUntouched(scratch, () => {
      for (const signal of [1, 2, 15])
        assert.equal(statusAfter(signal).stdout, `${128 + signal}\n`);
    });
  },
  TRACEABLE,
);

testCommand(
  "a signal stops a write until the rename, and is too late from then on",
  (scratch) => {
    const statusAfter = (fault) => scratch.run(`${inject(fault)} || echo $?`, "new").stdout;
    scratch.ok(BUILD);
    // Under Node, a signal this late races the rename.
    if (scratch.build !== "node") {
      leavesUntouched(scratch, () => assert.equal(statusAfter("fsync:signal=15:when=1"), "143\n"));
    }
    for (const fault of ["/^rename:signal=15", "fsync:signal=15:when=2"]) {
      scratch.ok(BUILD);
      assert.equal(statusAfter(fault), "");
      scratch.ok("isobloom check f -k new");
    }
  },
  TRACEABLE,
);

testCommand(
  "the file is synced before the rename, and its folder after",
  ({ ok, folder }) => {
    ok(`${BUILD}; strace -fy -o calls -e trace=fsync,/^rename isobloom add f`);
    const calls = ok("grep -oE '(fsync|rename[a-z2]*)[(].*' calls").split("\n");
    assert.match(calls[0], /^fsync\(.*\.tmp>\)/);
    assert.match(calls[1], /^rename.*\.tmp.*"f"/);
    assert.ok(calls[2].startsWith("fsync(") && calls[2].includes(`${folder}>`), calls[2]);
  },
  TRACEABLE,
);

testCommand("permissions and symlinks are kept", ({ ok, path, refused }) => {
  const mode = (name) => statSync(path(name)).mode & 0o7777;
  ok("mkdir data links; ln -s ../data/f links/near; ln -s $PWD/links/near far");
  ok("umask 027; isobloom build -n 99 -o far");
  assert.equal(mode("data/f"), 0o640);
  for (const kept of [0o600, 0o666, 0o444]) {
    ok(
      `chmod ${kept.toString(8)} data/f; isobloom add far; isobloom convert far -o far`,
      `${kept}`,
    );
    assert.equal(mode("data/f"), kept);
    ok(`isobloom check data/f -k ${kept}`);
  }
  assert.ok(["far", "links/near"].every((name) => lstatSync(path(name)).isSymbolicLink()));
  refused("ln -s loop loop; isobloom build -o loop", /loop: .*symbolic link/i);

  // Anyone else may only give a file to themselves.
  const [uid, gid] = process.getuid() === 0 ? [12, 34] : [process.getuid(), process.getgid()];
  ok(`chown ${uid}:${gid} data/f; isobloom add far`);
  assert.deepEqual([statSync(path("far")).uid, statSync(path("far")).gid], [uid, gid]);
});

testCommand("eight adds at once lose no key", async ({ ok, start, info }) => {
  ok("isobloom build -n 1e6 -o f; ln -s f link");
  const rounds = (n) =>
    `for r in 1 2 3 4; do seq -f "${n}-$r-%g" 500 | tee -a all-${n} | isobloom add ${n % 2 ? "f" : "link"}; done`;
  const adders = Array.from({ length: 8 }, (_, n) => start(`bash -ec '${rounds(n)}'`).ended);
  for (const { status, stderr } of await Promise.all(adders)) assert.equal(status, 0, stderr);
  assert.equal(info("f").added, 16_000);
  assert.equal(ok("isobloom check -c f all-*"), "16000\n");
});

testCommand("adds that one program feeds do not wait for each other without end", ({ ok }) => {
  ok("isobloom build -n 1e6 -o f; seq 400000 | split -n r/4 --filter='isobloom add f'");
  assert.equal(ok("seq 400000 | isobloom check -c f"), "400000\n");
});

testCommand("merge holds no lock while it waits for a pipe", ({ ok, info, refused }) => {
  ok("isobloom build -n 999 -o f; mkfifo fifo", "first");
  const shape = `--bits ${info("f").bits} --hashes ${info("f").hashes}`;
  // The pipe opens only once merge is reading it.
  ok(`isobloom merge f fifo -o f &
    { isobloom add f <<<second; isobloom build ${shape} -o - <<<third; } >fifo; wait $!`);
  assert.equal(ok("isobloom check -c f", "first\nsecond\nthird\n"), "3\n");
  assert.deepEqual([info("f").capacity, info("f").added], [999, 3]);
  refused("isobloom merge f <(isobloom build -q -n 9 -o -) -o f", /f and .dev.fd.*: .*bits/);
});

testCommand("merge needs a pipe's name only to open it", ({ ok }) => {
  ok("isobloom build -n 99 -o f <<<ant; isobloom build -n 99 -o g <<<bee; mkfifo fifo");
  ok("{ rm fifo; cat g; } >fifo & isobloom merge f fifo -o f");
  assert.equal(ok("isobloom check -c f", "ant\nbee\n"), "2\n");
});

/** Takes a turn as the docs describe it, and replaces f when its input ends. */
const HOLDING =
  "L=.isobloom-f.lock; mkdir $L; mv next $L/writer-1; echo held; cat; mv $L/writer-1 f";

testCommand("every writer waits for the lock, and then sees the new file", async (scratch) => {
  const { ok, start } = scratch;
  ok("isobloom build -n 999 -o other; echo other >list", "other");
  for (const [writer, expected] of [
    ["add f list", "first\nother\n"],
    ["merge f other -o f", "first\nother\n"],
    ["convert f --hex -o f", "first\n"],
    ["build list -n 999 -o f", "other\n"],
  ]) {
    ok("isobloom build -n 999 -o f /dev/null; isobloom build -n 999 -o next", "first");
    const holder = start(`sh -c '${HOLDING}'`);
    await holder.nextLine();
    const waiting = start(`isobloom ${writer}`).ended;
    assert.equal(await Promise.race([waiting, sleep(100, "waits")]), "waits");
    assert.equal(ok("isobloom check -vc f list"), "1\n", "a reader does not wait");
    holder.stdin.end();
    assert.deepEqual([(await holder.ended).status, (await waiting).status], [0, 0]);
    assert.equal(ok("isobloom check f -k first -k other"), expected);
  }
});

testCommand("a signal ends a wait for the lock, or a turn, and leaves no lock", async (scratch) => {
  const { ok, start, names } = scratch;
  ok("isobloom build -n 999 -o f; cp f old; yes | head -c 1M | gzip >part || :");
  ok("for i in $(seq 2000); do echo part; done | xargs cat >list");
  const holder = start("isobloom add f list");
  while (!names().includes(".isobloom-f.lock")) await sleep(5);
  const waiter = start("isobloom add f part");
  await sleep(300);
  for (const { pid, ended } of [waiter, holder]) {
    process.kill(pid, "SIGINT");
    assert.deepEqual(await ended, { status: null, signal: "SIGINT", stderr: "" });
  }
  assert.deepEqual(names(), ["f", "list", "old", "part"]);
  ok("cmp f old");
});

testCommand("a file of the longest name is replaced, with no other program", ({ ok }) => {
  const name = "n".repeat(255);
  ok(`mkdir bin; ln -s "$(type -p node)" "$(type -p isobloom)" bin; PATH=$PWD/bin
    isobloom build -n 9 -o ${name} <<<ant; isobloom add ${name} <<<bee; isobloom check ${name} -k ant`);
});

testCommand("a pipe that ends long before its header says is truncated", ({ write, refused }) => {
  for (const bits of [8e9, 12e10]) {
    const guava = Buffer.alloc(200_006);
    guava.set([1, 7]);
    guava.writeUInt32BE(bits / 64, 2);
    write("claim", guava);
    refused("cat claim | isobloom info --from guava -", /truncated/);
  }
});

testCommand("standard output, a named pipe and a device take a filter", ({ ok, refused }) => {
  ok(`${BUILD}; mkfifo fifo`);
  ok("isobloom convert f -o /dev/stdout | cmp - f");
  ok("isobloom convert f -o fifo & cmp fifo f; wait $!; test -p fifo");
  ok("echo a >log; isobloom convert f -o /dev/stdout >>log; cmp log <(echo a; cat f)");
  ok("isobloom convert f -o /dev/null; test -c /dev/null");
  assert.equal(ok("cat f | isobloom add - <(echo a) | isobloom check - -k a"), "a\n");
  refused("isobloom add fifo", /fifo: only a regular file/);
});

testCommand("a filter is never appended to the one that it should replace", (scratch) => {
  const { ok, refused } = scratch;
  ok("seq 9 | isobloom build --kind counting -n 99 -o f; cp f g; echo new >list");
  leavesUntouched(scratch, () => {
    for (const command of [
      "add /dev/fd/3 list 3<f",
      "remove /proc/self/fd/3 list 3<>f",
      "add /dev/stdin list <f",
      "add f list >>f",
      "add - list <f >>f",
      "build list -o f >>f",
      "merge g f -o - >>f",
      "merge g f -o /dev/fd/3 3>>f",
      "merge g f -o /dev//./fd/3 3>>f",
      "convert g -o f >>f",
    ]) {
      refused(`isobloom ${command}`, /cannot replace it (through an open|while standard output)/);
    }
  });
  ok("isobloom add /dev/fd/3/f list 3<.; isobloom check f list");
  ok("isobloom convert f -o g >g; cmp f g");
  refused("exec 3<g; rm g; isobloom add /proc/$$/fd/3 list; :", /cannot replace it: No such file/);
});

testCommand("a failed write to standard output is an error", ({ ok, refused, build }) => {
  ok(BUILD);
  const commands = ["convert f -o -", "check f", "check -c f", "info f", "plan -n 1", "shell"];
  for (const command of [...commands, "--help"]) {
    refused(`isobloom ${command} >/dev/full`, /standard output: cannot write: No space/, "1\n");
  }
  // Node opens /dev/null in the place of a closed descriptor.
  if (build !== "node") refused("isobloom check f >&-", /standard output: cannot write/, "1\n");
  refused("isobloom convert f -o /dev/full", /\/dev\/full: cannot write: No space/);
  ok("isobloom build -n 1 -o g >&- 2>&-; isobloom info g", "1\n2\n3\n4\n5\n6\n");
});

testCommand("an output that cannot work is refused before the list is read", ({ ok, refused }) => {
  const endless = "< <(yes)";
  refused(`isobloom build -o missing/f ${endless}`, /missing\/f: cannot write: No such file/);
  refused(`isobloom build -o . ${endless}`, /Is a directory/);
  refused(`isobloom build --to guava --scheme xxh128 -o f ${endless}`, /guava.*--scheme/);
  refused(`isobloom build --kind blocky -o f ${endless}`, /--kind.*"blocky"/);
  ok("seq 3 >list; ln -s list link");
  refused("isobloom build list -o link", /list: .*both a list and the output/);
  assert.equal(ok("cat list"), "1\n2\n3\n");
});
