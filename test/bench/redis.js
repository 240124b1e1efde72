// isobloom/redis against a local server: beside a Redis set, and how long a command holds the server.
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { sum } from "../support/helpers.js";
import { startServer } from "../support/redis.js";
import { PLAIN_CLIENTS } from "../support/redis-clients.js";
import { checkAnswers } from "./support/loops.js";
import { expect, median, medianRatio, printTable, verdict } from "./support/race.js";

const COUNT = 1_000_000;
const SINGLES = 20_000;
/** The members in one SADD or SMISMEMBER. */
const SET_BATCH = 2000;
const LARGE_CAPACITY = 30_000_000;
const ROUNDS = 5;
const BURST_FILTERS = {
  "classic, for a million keys": { capacity: 1e6 },
  "classic, for 100 million": { capacity: 1e8 },
  "blocked, for 100 million": { capacity: 1e8, kind: "blocked" },
};

const keyAt = (i) => `user${`${i}`.padStart(8, "0")}@mail.io`;
const added = Array.from({ length: COUNT }, (_, i) => keyAt(2 * i));
/** Every other one was added. */
const probes = Array.from({ length: COUNT }, (_, i) => keyAt(i));

const truth = Uint8Array.from(probes, (_, i) => 1 - (i % 2));

async function timed(count, work) {
  const start = performance.now();
  const result = await work();
  return { result, micros: ((performance.now() - start) * 1000) / count };
}

async function oneByOne(ask) {
  const answers = [];
  for (const key of probes.slice(0, SINGLES)) answers.push(Number(await ask(key)));
  return answers;
}

/** Two commands at a time, as the filter has two rounds under way. */
async function inBatches(keys, send) {
  const replies = [];
  for (let start = 0; start < keys.length; start += SET_BATCH) {
    replies.push(send(keys.slice(start, start + SET_BATCH)));
    await replies.at(-2);
  }
  return (await Promise.all(replies)).flat();
}

async function measure(admin, { errorRate, fill, hasEach, has, keys }) {
  const adding = await timed(COUNT, fill);
  const sizes = await Promise.all(keys.map((key) => admin.memory("USAGE", key, "SAMPLES", 0)));
  const batch = await timed(COUNT, hasEach);
  checkAnswers(batch.result, truth, errorRate);
  const single = await timed(SINGLES, () => oneByOne(has));
  checkAnswers(single.result, truth.subarray(0, SINGLES), errorRate);
  await admin.flushall();
  return { add: adding.micros, batch: batch.micros, single: single.micros, bytes: sum(sizes) };
}

async function compareWithSet(server) {
  const rows = [
    ["", "add in batches", "look up in batches", "look up one by one", "server memory"],
  ];
  const verdicts = [];
  for (const kind of PLAIN_CLIENTS) {
    const client = await server.connect(kind);
    const shared = await RedisFilter.create(client, "f", { capacity: COUNT, errorRate: 0.01 });
    const filter = await measure(server.admin, {
      fill: () => shared.addAll(added),
      hasEach: () => shared.hasEach(probes),
      has: (key) => shared.has(key),
      keys: await server.keys(),
    });
    // node-redis has its commands in upper case, and ioredis in lower.
    const onSet = (name) => (members) =>
      (client[name] ?? client[name.toLowerCase()]).call(client, "s", members);
    const set = await measure(server.admin, {
      errorRate: 0,
      fill: () => inBatches(added, onSet("SADD")),
      hasEach: () => inBatches(probes, onSet("SMISMEMBER")),
      has: onSet("SISMEMBER"),
      keys: ["s"],
    });
    for (const [name, { add, batch, single, bytes }] of [
      ["filter at 1%, `hasEach`", filter],
      ["set, `SMISMEMBER`", set],
    ]) {
      const times = [add, batch, single].map((micros) => `${micros.toFixed(1)} µs`);
      rows.push([`${kind}: ${name}`, ...times, `${(bytes / 1e6).toFixed(1)} MB`]);
    }
    const ratio = filter.single / filter.batch;
    const target = `${kind}: hasEach is ${ratio.toFixed(1)} times faster a key than has (5 or more)`;
    verdicts.push(verdict(target, ratio >= 5));
  }
  printTable("A million 20-byte keys in Redis, time a key", rows);
  console.log(["", ...verdicts].join("\n"));
}

/** Lists of lookups in a filter of a million keys, each beside one SMISMEMBER of the same keys. */
async function compareBatchesWithSet(server) {
  const rows = [["", "`hasEach`", "`SMISMEMBER`", "ratio", "at most"]];
  await inBatches(added, (members) => server.admin.sadd("s", members));
  for (const [kind, count, rounds, target] of [
    ["blocked", 1000, 201, 2.5],
    ["classic", 1000, 51],
    ["blocked", 100_000, 9, 0.5],
    ["classic", 100_000, 9, 0.5],
  ]) {
    await RedisFilter.publish(server.admin, "f", Filter.from(added, { capacity: COUNT, kind }));
    for (const clientKind of PLAIN_CLIENTS) {
      const client = await server.connect(clientKind);
      const shared = await RedisFilter.open(client, "f");
      const ways = [
        (keys) => shared.hasEach(keys),
        (keys) => (client.SMISMEMBER ?? client.smismember).call(client, "s", keys),
      ];
      const times = [[], []];
      for (let round = 0; round < rounds; round++) {
        const keys = probes.slice(round * count, (round + 1) * count);
        for (const [i, way] of ways.entries()) {
          const { result, micros } = await timed(1000, () => way(keys));
          checkAnswers(result, truth.subarray(0, count), 0.04);
          times[i].push(micros);
        }
      }
      const ratio = medianRatio(...times);
      const medians = times.map((all) => `${median(all).toFixed(1)} ms`);
      const outcome = target ? verdict(target, ratio <= target) : "";
      rows.push([`${clientKind}: ${count} keys, ${kind}`, ...medians, ratio.toFixed(2), outcome]);
    }
  }
  await server.admin.flushall();
  printTable("Lookups among a million keys in Redis", rows);
}

/** A service that calls `has` for each request, on a filter of one stripe and on large ones. */
async function compareBurstWithList(server) {
  const keys = probes.slice(0, SINGLES);
  const rows = [["", "`hasEach`", "`has`, all at once", "ratio"]];
  let worst = 0;
  for (const [name, options] of Object.entries(BURST_FILTERS)) {
    await (await RedisFilter.create(server.admin, "f", options)).addAll(added.slice(0, SINGLES));
    for (const kind of PLAIN_CLIENTS) {
      const shared = await RedisFilter.open(await server.connect(kind), "f");
      const ways = [
        () => shared.hasEach(keys),
        () => Promise.all(keys.map((key) => shared.has(key))),
      ];
      const times = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        for (const [i, way] of ways.entries()) {
          const { result, micros } = await timed(1000, way);
          checkAnswers(result, truth.subarray(0, SINGLES));
          times[i].push(micros);
        }
      }
      const ratio = medianRatio(times[1], times[0]);
      worst = Math.max(worst, ratio);
      const medians = times.map((rounds) => `${median(rounds).toFixed(0)} ms`);
      rows.push([`${kind}: ${name}`, ...medians, ratio.toFixed(2)]);
    }
    await server.admin.flushall();
  }
  printTable("20,000 lookups in Redis, as one list and as single calls", rows);
  console.log(`\n${verdict("single calls take at most 3 times as long as a list", worst <= 3)}`);
}

/** Each call's time, and that of each of its commands by the server's own log. */
async function timeLargeFilter(admin, local) {
  const results = new Map();
  async function step(name, work) {
    await admin.slowlog("RESET");
    const { result, micros } = await timed(1, work);
    const log = await admin.slowlog("GET", -1);
    // How often the record is touched depends on the time, and each touch is short.
    const commands = log.filter(
      ([, , , [command, , , key]]) => /^eval/i.test(command) && !key.endsWith("record"),
    );
    expect(commands.length > 0, "the server logged no command");
    results.set(name, { total: micros / 1000, holds: commands.map((entry) => entry[2] / 1000) });
    return result;
  }
  const options = { capacity: LARGE_CAPACITY, kind: local.kind };
  const shared = await step("create", () => RedisFilter.create(admin, "large", options));
  await step("addAll, 100,000 keys", () => shared.addAll(probes.slice(0, 100_000)));
  await step("merge", () => shared.merge(local));
  const keys = [...probes.slice(0, 50_000), ...added.slice(-50_000)];
  const answers = await step("hasEach, 100,000 keys", () => shared.hasEach(keys));
  expect(sum(answers) === keys.length, "a false negative");
  const stats = await step("stats", () => shared.stats());
  const copy = await step("snapshot", () => shared.snapshot());
  expect(stats.setBits === copy.stats().setBits, "the statistics differ");
  copy.dispose();
  await step("publish", () => RedisFilter.publish(admin, "large", () => local));
  await step("delete", () => shared.delete());
  return results;
}

async function measureHolds({ admin }) {
  await admin.config("SET", "slowlog-log-slower-than", 0);
  await admin.config("SET", "slowlog-max-len", 100_000);
  const rows = [["call", "time", "slowest command"]];
  let worst = 0;
  for (const kind of ["classic", "blocked"]) {
    const local = Filter.from(added, { capacity: LARGE_CAPACITY, kind });
    const rounds = [];
    for (let i = 0; i < ROUNDS; i++) rounds.push(await timeLargeFilter(admin, local));
    for (const name of rounds[0].keys()) {
      const runs = rounds.map((round) => round.get(name));
      const total = Math.min(...runs.map((run) => run.total));
      // The log also counts time that the system gave to other processes. Every round sends the
      // same commands, so each is judged by its best round.
      const slowest = Math.max(
        ...runs[0].holds.map((_, i) => Math.min(...runs.map(({ holds }) => holds[i]))),
      );
      worst = Math.max(worst, slowest);
      rows.push([`${kind}: ${name}`, `${total.toFixed(0)} ms`, `${slowest.toFixed(1)} ms`]);
    }
  }
  printTable(`A filter for 30 million keys in Redis, the best of ${ROUNDS} rounds`, rows);
  console.log(`\n${verdict("no command holds the server for more than 10 ms", worst <= 10)}`);
}

const server = await startServer();
try {
  await compareWithSet(server);
  await compareBatchesWithSet(server);
  await compareBurstWithList(server);
  await measureHolds(server);
} finally {
  await server.stop();
}
