// The clients, and servers that are set up in other ways than the default.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createRequire } from "node:module";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { fault, filled, keysOf, range, wrongType } from "../support/helpers.js";
import { readPage } from "../support/manual.js";
import { serverFor, serverForFile, until } from "../support/redis.js";
import { AGES, host, PLAIN_CLIENTS } from "../support/redis-clients.js";
import { checkEveryCall } from "./every-call.js";
import { intercepted } from "./faults.js";
import { ONE_STRIPE, THREE_STRIPES } from "./shapes.js";

const server = await serverForFile();
const { admin } = server;

/** ioredis 4 has no EVAL_RO. */
const READ_ONLY_CLIENTS = AGES.flatMap((age) => PLAIN_CLIENTS.map((kind) => age + kind)).filter(
  (kind) => kind !== "oldest ioredis",
);

const optionsOf = (call) => (call === "create" ? ONE_STRIPE : undefined);

test("a client that is too old is refused when it is passed", async (t) => {
  const client = createRequire(import.meta.url)("redis-3").createClient({
    host,
    port: server.port,
  });
  t.after(() => client.end(true));
  // Ending it during its own first command would throw, and make it connect again.
  await once(client, "ready");
  const refusal = wrongType(/client must be .*node-redis or ioredis, 4 or later/);
  for (const call of ["create", "open", "delete"]) {
    await assert.rejects(RedisFilter[call](client, "f", optionsOf(call)), refusal);
  }
  await assert.rejects(RedisFilter.publish(client, "f", new Filter(ONE_STRIPE)), refusal);
  assert.deepEqual(await server.keys(), []);
});

test("a client that is connected to a replica is refused", async (t) => {
  const replica = await serverFor(t);
  await RedisFilter.create(replica.admin, "f", ONE_STRIPE);
  await replica.admin.replicaof(host, server.port);
  for (const kind of PLAIN_CLIENTS) {
    const client = await replica.connect(kind);
    for (const call of ["create", "open"]) {
      const refusal = fault("UNSUPPORTED", /replica.*primary/);
      await assert.rejects(RedisFilter[call](client, "f", optionsOf(call)), refusal);
    }
  }
});

test("an ACL without EVAL_RO, INFO and the commands for a ttl is enough for the rest", async () => {
  const commands =
    "eval bitcount bitfield bitfield_ro bitpos del getrange set setrange strlen time type";
  const rules = commands.split(" ").map((command) => `+${command}`);
  await admin.acl("SETUSER", "app", "on", ">secret", "~isobloom:f:*", ...rules);
  const client = await server.connect("node-redis", { username: "app", password: "secret" });
  await checkEveryCall(client, server, { canExpire: false });
});

test("a call that failed cannot be repeated with its half-read iterator", async () => {
  const keys = keysOf("k", 100);
  let isDown = false;
  const flaky = intercepted(admin, (send) => (isDown ? Promise.reject(new Error("down")) : send()));
  const shared = await RedisFilter.create(flaky, "f", ONE_STRIPE);
  const iterators = [keys.values(), new Set(keys).values()];
  isDown = true;
  for (const list of [...iterators, keys]) await assert.rejects(shared.addAll(list), /down/);
  isDown = false;
  for (const list of iterators)
    await assert.rejects(shared.addAll(list), wrongType(/new iterator/));
  assert.equal(await shared.addAll(keys), keys.length);
});

for (const [kind, options] of [
  ["node-redis", { RESP: 2 }],
  ["node-redis", { RESP: 3, clientSideCache: {} }],
  ["node-redis", { keyPrefix: "app:" }],
  ["node-redis pool", { keyPrefix: "app:" }],
  ["older node-redis", { RESP: 2 }],
  ["older node-redis", { RESP: 3 }],
  ["oldest node-redis", {}],
  ["ioredis", { protocol: 2 }],
  ["ioredis", { protocol: 3, replyMapping: "resp3" }],
  ["ioredis", { keyPrefix: "app:", enableAutoPipelining: true, stringNumbers: true }],
  ["older ioredis", { keyPrefix: "app:", enableAutoPipelining: true }],
  ["oldest ioredis", {}],
  ["oldest ioredis", { keyPrefix: "app:", enableAutoPipelining: true }],
]) {
  test(`every call works through ${kind} with ${JSON.stringify(options)}`, async () => {
    const client = await server.connect(kind, options);
    await checkEveryCall(client, server, options);
    await client.set("theirs", "text");
    assert.equal(await client.get("theirs"), "text");
  });
}

test("every call works through node-redis 4 in legacy mode", async () => {
  await checkEveryCall(await server.connect("oldest node-redis", { legacyMode: true }), server);
});

test("making and removing a filter takes few of a pool's connections", async () => {
  const pool = await server.connect("node-redis pool");
  // While a pool's new connections are slow to open it starts more, so ten are opened beforehand.
  await Promise.all(range(10, () => pool.ping()));
  await until(() => pool.idleClients === 10);
  await (await RedisFilter.create(pool, "f", ONE_STRIPE)).delete();
  assert.equal(pool.totalClients, 10);
});

test("a reply of another type or length is an error, never an answer", async () => {
  const local = filled(Filter, ONE_STRIPE, ["a"]);
  let change;
  const changing = intercepted(admin, async (send, key) => {
    const reply = await send();
    return change && !key.endsWith("record") ? change(reply) : reply;
  });
  const shared = await RedisFilter.publish(changing, "f", local);
  const calls = ["has", "add", "hasEach", "addEach", "addAll", "stats", "snapshot"];
  for (change of [
    (reply) => reply.toString(),
    (reply) => [...reply],
    (reply) => reply.subarray(1),
    (reply) => Buffer.concat([reply, Buffer.of(0)]),
    () => 0,
    () => undefined,
  ]) {
    for (const call of calls) {
      const answer = shared[call](/Each|All/.test(call) ? ["a"] : "a");
      await assert.rejects(answer, fault("UNSUPPORTED", /unexpected type or length/), call);
    }
  }
  change = (reply) => Buffer.from(reply.join(""));
  await assert.rejects(shared.has("a"), fault("UNSUPPORTED"));
  for (const reply of [null, "", 1]) {
    const client = intercepted(admin, async () => reply);
    for (const call of ["open", "create", "delete"]) {
      await assert.rejects(RedisFilter[call](client, "f", optionsOf(call)), fault("UNSUPPORTED"));
    }
  }
});

async function assertReadable(client) {
  const shared = await RedisFilter.open(client, "f");
  assert.deepEqual([await shared.has("a"), await shared.hasEach(["b"])], [true, Uint8Array.of(0)]);
  assert.deepEqual([(await shared.stats()).added, (await shared.snapshot()).has("a")], [1, true]);
  return shared;
}

const publishOne = (client) => RedisFilter.publish(client, "f", filled(Filter, ONE_STRIPE, ["a"]));

test("lookups go on while writes are paused", async (t) => {
  const paused = await serverFor(t);
  await publishOne(paused.admin);
  const clients = await Promise.all(READ_ONLY_CLIENTS.map((kind) => paused.connect(kind)));
  await paused.admin.client("PAUSE", 60_000, "WRITE");
  const blocked = sleep(20_000, undefined, { ref: false }).then(() => assert.fail("blocked"));
  await Promise.race([Promise.all(clients.map(assertReadable)), blocked]);
});

test("a server without EVAL_RO, as Redis 6 is, gets EVAL", async (t) => {
  const old = await serverFor(t, { "rename-command": ["EVAL_RO", ""] });
  for (const kind of READ_ONLY_CLIENTS) await checkEveryCall(await old.connect(kind), old);
});

test("a server that limits the length of strings is named, and nothing is left", async (t) => {
  const limited = await serverFor(t, { "proto-max-bulk-len": "1mb" });
  const refusal = fault("TOO_LARGE", /proto-max-bulk-len/);
  for (const call of [
    () => RedisFilter.create(limited.admin, "f", THREE_STRIPES),
    () => RedisFilter.create(limited.admin, "f", { ...THREE_STRIPES, ttl: 60_000 }),
    () => RedisFilter.publish(limited.admin, "f", new Filter(THREE_STRIPES)),
  ]) {
    await assert.rejects(call, refusal);
    assert.deepEqual(await limited.keys(), []);
  }
  await limited.admin.config("SET", "proto-max-bulk-len", "4mb");
  const shared = await RedisFilter.publish(limited.admin, "f", new Filter(THREE_STRIPES));
  assert.equal(await shared.addAll(["a", "b"]), 2);
});

test("use keeps the record as warm as the stripes", async () => {
  await publishOne(admin);
  const shared = await RedisFilter.open(admin, "f");
  const record = await admin.dumpBuffer("isobloom:f:record");
  await admin.restore("isobloom:f:record", 0, record, "REPLACE", "IDLETIME", 1000);
  await sleep(300);
  await shared.has("a");
  await until(async () => (await admin.object("IDLETIME", "isobloom:f:record")) < 100);
});

/** Logs in as a user whom docs/redis.md sets up. */
async function logIn(kind, username) {
  const [rule] = readPage("docs/redis.md").match(new RegExp(`^ACL SETUSER ${username} .*`, "m"));
  await admin.call(...rule.split(" "));
  return server.connect(kind, { username, password: "secret", enableReadyCheck: false });
}

for (const kind of READ_ONLY_CLIENTS) {
  test(`${kind}: the manual's ACLs are enough for a writer, and for a reader`, async () => {
    await checkEveryCall(await logIn(kind, "writer"), server);
    await publishOne(admin);
    const shared = await assertReadable(await logIn(kind, "reader"));
    const [added, found] = await Promise.allSettled([shared.add("b"), shared.has("a")]);
    assert.match(added.reason.message, /^NOPERM/);
    assert.equal(found.value, true);
    await RedisFilter.publish(admin, "f", async () => {
      assert.equal(await shared.has("a"), true);
      return filled(Filter, ONE_STRIPE, ["b"]);
    });
    assert.equal(await shared.has("b"), true);
  });
}
