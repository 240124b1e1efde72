// The service of docs/service.md, in three processes over SQLite and Redis.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { nextMessage } from "../redis/fleet.js";
import { range } from "../support/helpers.js";
import { serverFor, until } from "../support/redis.js";
import { host } from "../support/redis-clients.js";
import { guideFolder } from "./guide.js";

const PROGRAMS = {
  // Signs up names, and asks for those that any process has taken.
  "users.js": `import { setTimeout as sleep } from "node:timers/promises";
    import { isTaken, signUp } from "./service.js";
    const [me] = process.argv.slice(2);
    const known = [];
    const check = async (name) => (await isTaken(name)) || process.send({ free: name });
    process.on("message", async ({ taken }) => {
      if (taken) return known.push(taken) && check(taken);
      await Promise.all(known.map(check));
      process.send({ checked: known.length });
    });
    for (let i = 0; ; i++) {
      if (await signUp(me + "-" + i)) process.send({ taken: me + "-" + i });
      await Promise.all(known.filter((_, at) => (known.length - at) % 50 === 1).map(check));
      await sleep(5);
    }`,
  // The job, held between its scan and its upload until the test lets it go on.
  "held.js": `import { once } from "node:events";
    import { Filter } from "isobloom";
    const { fromAsync } = Filter;
    Filter.fromAsync = async (...args) => {
      const filter = await fromAsync(...args);
      process.send("scanned");
      await once(process, "message");
      return filter;
    };
    await import("./rebuild.js");`,
};

test("no taken name is reported free, through five rebuilds of which one is killed", async (t) => {
  const children = [];
  t.after(() => Promise.all(children.map((child) => child.kill() && child.ended)));
  const server = await serverFor(t);
  const cwd = guideFolder(t, PROGRAMS);
  const env = { ...process.env, REDIS_URL: `redis://${host}:${server.port}` };
  function start(program, ...args) {
    const child = fork(join(cwd, program), args, { cwd, env });
    children.push(Object.assign(child, { ended: once(child, "close") }));
    return child;
  }
  assert.deepEqual(await start("rebuild.js").ended, [0, null]);

  const free = [];
  const counts = [0, 0, 0];
  let answered = 0;
  const users = range(3, (i) =>
    start("users.js", `${i}`).on("message", (message) => {
      if (message.free) free.push(message.free);
      else if (message.checked) answered++;
      else {
        counts[i]++;
        for (const user of users) user.send(message, () => {});
      }
    }),
  );
  async function allSignUp() {
    const before = [...counts];
    await until(() => counts.every((count, i) => count >= before[i] + 20));
  }

  for (const round of range(5)) {
    await allSignUp();
    const job = start("held.js");
    await nextMessage(job);
    await allSignUp();
    if (round === 2) job.kill("SIGKILL");
    else job.send("go on");
    assert.deepEqual(await job.ended, round === 2 ? [null, "SIGKILL"] : [0, null]);
    for (const user of users) user.send({});
    await until(() => answered === 3 * (round + 1));
    assert.deepEqual(free, []);
    assert.equal(await server.admin.dbsize(), round === 2 ? 3 : 2);
  }
});
