// What is particular to a hosted file. parts.test.js has what it shares with one on disk.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Filter } from "isobloom";
import { open } from "isobloom/lite";
import { fault, keysOf, range } from "../support/helpers.js";
import { sendRange, startHost } from "./host.js";
import { buildStatic, hugeFilter, keyForEachShard, offsetsOf, shardBytesOf } from "./samples.js";

const KEYS = keysOf("key ", 40_000);
const FILE = buildStatic(KEYS);
const SIZE = shardBytesOf(FILE);
const SHARDS = keyForEachShard(FILE, KEYS.slice(0, 500));
const [FIRST, SECOND] = SHARDS;

/** A host with one file. `serve` changes what that is. */
async function hosting(t, file = FILE) {
  const { origin, files, requests } = await startHost(t, { "f.ibf": file });
  const serve = (next) => Object.assign(files, { "f.ibf": next });
  const ranges = () => requests.map(({ headers }) => headers.range);
  return { url: `${origin}/f.ibf`, serve, ranges };
}

const rangeOf = ({ offset }) => `bytes=${offset}-${offset + SIZE - 1}`;

test("a key costs one request of at most 16 KiB, unless its shard was fetched before", async (t) => {
  const { url, ranges } = await hosting(t);
  const filter = await open(new URL(url));
  assert.deepEqual(ranges(), ["bytes=0-87"]);
  assert.equal(await filter.has(SECOND.key), true);
  assert.deepEqual(ranges(), ["bytes=0-87", rangeOf(SECOND)]);
  assert.ok(SIZE <= 16384);
  for (const key of KEYS.slice(0, 500)) assert.equal(await filter.has(key), true);
  assert.equal(ranges().length, 1 + SHARDS.length);
});

test("lookups that start together share requests, and each gets its own answer", async (t) => {
  const { url, ranges } = await hosting(t);
  const probes = range(2000, (i) => (i % 2 ? KEYS[i] : `absent ${"x".repeat(i)}`));
  const answers = await Promise.all(probes.map((await open(url)).has));
  assert.deepEqual(answers.map(Number), [...Filter.load(FILE).hasEach(probes)]);
  assert.deepEqual(ranges().slice(1).sort(), SHARDS.map(rangeOf).sort());
});

test("a later lookup does not wait for a request that has stalled", async (t) => {
  const { url, serve } = await hosting(t);
  const filter = await open(url);
  await new Promise((stalled) => {
    serve(stalled);
    filter.has(FIRST.key).catch(() => {});
  });
  serve(FILE);
  assert.equal(await filter.has(FIRST.key), true);
});

test("at most 64 requests run at once, and a failed one gives up its turn", async () => {
  const keys = keysOf("absent ", 300);
  const answer = fetcherOf(hugeFilter(2 ** 40, keys).parts);
  let [started, running, most] = [0, 0, 0];
  async function fetch(...request) {
    const fails = ++started % 2 === 0;
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
    return fails ? Promise.reject(new Error("offline")) : answer(...request);
  }
  const outcomes = await Promise.allSettled(keys.map((await open("huge.ibf", { fetch })).has));
  assert.equal(outcomes.filter(({ status }) => status === "fulfilled").length, 150);
  assert.equal(most, 64);
});

test("only the last 1024 shards are kept", async () => {
  const keys = keysOf("absent ", 1025);
  const { parts } = hugeFilter(2 ** 40, keys);
  const asked = [];
  const filter = await open("huge.ibf", { fetch: fetcherOf(parts, asked) });
  for (const key of [...keys, keys[1], keys[1024], keys[0]]) await filter.has(key);
  const offsets = offsetsOf(parts.get(0), keys);
  assert.deepEqual(asked, [0, ...offsets, offsets[0]]);
});

/** A `fetch` that answers from a filter's parts, and notes their offsets. */
function fetcherOf(parts, asked = []) {
  return async (_, { headers }) => {
    asked.push(Number(/\d+/.exec(headers.range)));
    return new Response(parts.get(asked.at(-1)), { status: 206 });
  };
}

test("a filter of 30 TiB, with more than 2^32 shards, is asked through the caller's fetch", async () => {
  const { parts, keys, absent } = hugeFilter(30 * 2 ** 40);
  const filter = await open("huge.ibf", { fetch: fetcherOf(parts) });
  for (const key of keys) assert.equal(await filter.has(key), true, key);
  for (const key of absent) assert.equal(await filter.has(key), false, key);
});

test("a host that ignores ranges is named, and its reply is not read to the end", async (t) => {
  const closings = [];
  const endless = (_, response) => {
    closings.push(once(response, "close"));
    response.write(FILE);
  };
  const { url, serve } = await hosting(t);
  const filter = await open(url);
  serve(endless);
  await assert.rejects(open(url), fault("UNSUPPORTED", /ignores ranges/));
  for (const { key } of [FIRST, SECOND]) {
    await assert.rejects(filter.has(key), fault("UNSUPPORTED", /ignores ranges/));
  }
  await Promise.all(closings);
});

test("a host that sends other bytes than those asked for gives an error", async (t) => {
  const { url, serve } = await hosting(t);
  const filter = await open(url);
  const replies = [
    [FILE, "CORRUPT"],
    [FILE.subarray(FIRST.offset, SECOND.offset), "CORRUPT"],
    [FILE.subarray(SECOND.offset + 1), "CORRUPT"],
    [FILE.subarray(SECOND.offset, SECOND.offset + SIZE - 1), "TRUNCATED"],
    ["", "TRUNCATED"],
  ];
  for (const [body, code] of replies) {
    serve((_, response) => response.writeHead(206).end(body));
    await assert.rejects(filter.has(SECOND.key), fault(code));
  }
  serve((_, response) => response.writeHead(206).end(FILE.subarray(SECOND.offset)));
  assert.equal(await filter.has(SECOND.key), true, "more than was asked for does no harm");
});

test("a host that serves ranges of the compressed file is named", async (t) => {
  const compressing = (request, response) =>
    sendRange(gzipSync(FILE), request, response, { "content-encoding": "gzip" });
  const { url, serve } = await hosting(t);
  const filter = await open(url);
  serve(compressing);
  await assert.rejects(open(url), fault("UNSUPPORTED", /compresses/));
  await assert.rejects(filter.has(SECOND.key), fault("UNSUPPORTED", /compresses/));
});

test("an HTTP error has the main entry's code, and the next lookup tries again", async (t) => {
  const { url, serve } = await hosting(t);
  const filter = await open(url);
  for (const status of [403, 404, 503]) {
    serve((_, response) => response.writeHead(status).end("Sorry"));
    const { code, message } = await Filter.loadStream(await fetch(url)).catch((error) => error);
    await assert.rejects(open(url), fault(code, message));
    await assert.rejects(filter.has(FIRST.key), fault(code, message));
  }
  serve(FILE);
  assert.equal(await filter.has(FIRST.key), true);
});

test("a site's home page in place of the file is named", async (t) => {
  const { url } = await hosting(t, (_, response) => response.end("<!doctype html><p>Welcome"));
  await assert.rejects(open(url), fault("NOT_A_FILTER", /HTML/));
});

test("a connection that breaks inside a shard gives the error of fetch", async (t) => {
  const { url, serve } = await hosting(t);
  const filter = await open(url);
  serve((_, response) => {
    response.writeHead(206, { "content-length": SIZE });
    response.write(FILE.subarray(FIRST.offset, FIRST.offset + 100), () => response.destroy());
  });
  await assert.rejects(filter.has(FIRST.key), TypeError);
});

test("the signal aborts the opening, a request in flight and later ones", async (t) => {
  const { url, serve } = await hosting(t);
  const [controller, reason] = [new AbortController(), new Error("enough")];
  const filter = await open(url, { signal: controller.signal });
  serve(() => controller.abort(reason));
  await assert.rejects(filter.has(FIRST.key), reason);
  await assert.rejects(filter.has(SECOND.key), reason);
  await assert.rejects(open(url, { signal: controller.signal }), reason);
});
