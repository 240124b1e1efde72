// Processes on the first release, which is taken from git history, share a server with this code.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { unpackRelease } from "../released/release.js";
import { scratchFolder } from "../support/folder.js";
import { assertSameBytes, fault, filled, keysOf, sum } from "../support/helpers.js";
import { serverForFile } from "../support/redis.js";
import { checkEveryCall } from "./every-call.js";
import { dyingAfter, stepsOf } from "./faults.js";
import { ONE_STRIPE, THREE_STRIPES } from "./shapes.js";

const folder = scratchFolder();
unpackRelease(folder);
const { RedisFilter: Released } = await import(pathToFileURL(join(folder, "js/dist/redis.js")));

const server = await serverForFile();
const { admin } = server;

const KEYS = keysOf("k", 300);
const PAIRS = [
  [Released, RedisFilter],
  [RedisFilter, Released],
];

test("either version makes a filter that both add to, read and delete", async () => {
  for (const [Maker, Other] of PAIRS) {
    for (const options of [THREE_STRIPES, { ...ONE_STRIPE, kind: "blocked", keyType: "text" }]) {
      const made = await Maker.create(admin, "f", options);
      await made.addAll(KEYS);
      const attached = await Other.create(admin, "f", options);
      assert.deepEqual([await attached.add("k0"), await attached.add("new")], [false, true]);
      const expected = filled(Filter, options, [...KEYS, "k0", "new"]).dump();
      for (const shared of [made, await Other.open(admin, "f")]) {
        assert.equal(sum(await shared.hasEach([...KEYS, "new"])), KEYS.length + 1);
        assertSameBytes((await shared.snapshot()).dump(), expected);
      }
      await attached.delete();
      assert.deepEqual(await server.keys(), []);
    }
  }
});

test("either version finishes a create in which the other died", async () => {
  for (const [Dying, Other] of PAIRS) {
    const create = (client) => Dying.create(client, "f", ONE_STRIPE);
    await admin.flushall();
    for (const commands of await stepsOf(admin, create)) {
      await admin.flushall();
      await assert.rejects(create(dyingAfter(admin, commands)), /died/);
      await (await Other.create(admin, "f", ONE_STRIPE)).add("a");
      assert.equal(await (await create(admin)).has("a"), true);
    }
  }
});

test("wherever a publish dies, the release gives the standing filter's answers or an error", async () => {
  const next = filled(Filter, ONE_STRIPE, ["next"]);
  const publish = (client) => RedisFilter.publish(client, "f", next);
  const outcomeOf = (answers) =>
    answers.then(
      (both) => both.join(""),
      (error) => error.code,
    );
  const ask = (shared) => shared.hasEach(["old", "next"]);
  const seen = new Set();
  await Released.create(admin, "f", ONE_STRIPE);
  for (const commands of [...(await stepsOf(admin, publish)), Infinity]) {
    await admin.flushall();
    const handle = await Released.create(admin, "f", ONE_STRIPE);
    await handle.add("old");
    await publish(dyingAfter(admin, commands)).catch(() => {});
    const outcomes = await Promise.all(
      [
        RedisFilter.open(admin, "f").then(ask),
        ask(handle),
        Released.open(admin, "f").then(ask),
        Released.create(admin, "f", ONE_STRIPE).then(ask),
      ].map(outcomeOf),
    );
    seen.add(outcomes.join(" "));
  }
  assert.deepEqual(
    [...seen],
    ["10 10 10 10", "10 CORRUPT CORRUPT CORRUPT", "01 CORRUPT UNSUPPORTED UNSUPPORTED"],
  );
});

test("the release neither reads nor deletes what it does not know", async () => {
  for (const make of [
    () => RedisFilter.create(admin, "f", { ...ONE_STRIPE, ttl: 3_600_000 }),
    () => RedisFilter.publish(admin, "f", new Filter(ONE_STRIPE)),
  ]) {
    const shared = await make();
    for (const call of ["open", "create", "delete"]) {
      await assert.rejects(
        Released[call](admin, "f", ONE_STRIPE),
        fault("UNSUPPORTED", /layout 2/),
      );
    }
    await shared.delete();
  }
  for (const rule of [{ ignoreCase: true }, { keyType: "int32" }, { keyType: "uuid" }]) {
    const shared = await RedisFilter.create(admin, "f", { ...ONE_STRIPE, ...rule });
    await assert.rejects(Released.open(admin, "f"), fault("UNSUPPORTED"));
    await shared.delete();
  }
});

test("the ACL that the release asked for is enough for all but a ttl", async () => {
  const commands =
    "eval bitcount bitfield bitfield_ro bitpos del getrange set setrange strlen time type";
  const rules = commands.split(" ").map((command) => `+${command}`);
  await admin.acl("SETUSER", "app", "on", ">secret", "~isobloom:f:*", ...rules);
  const client = await server.connect("node-redis", { username: "app", password: "secret" });
  await checkEveryCall(client, server, { publishing: {} });
});
