// Files as they reach users: from other processes, from servers, and not as filters at all.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Filter, FilterError } from "isobloom";
import { forge, withBitFlipped } from "../support/files.js";
import { assertSameBytes, fault, filled, range, utf8 } from "../support/helpers.js";
import { inNewProcess } from "../support/process.js";
import { listen } from "../support/server.js";
import { sourceOf } from "../support/streams.js";

const FILE = filled(Filter, { capacity: 100_000 }, range(1000)).dump();

/** A response from a server on loopback that answers with `respond`. */
async function served(context, respond) {
  const { url, close } = await listen((_request, response) => respond(response));
  context.after(close);
  return fetch(url);
}

test("odd sizes and extreme seeds survive a load in another process", () => {
  const keys = range(256, (byte) => Uint8Array.of(byte));
  const files = [1, 31, 33, 100, 513].flatMap((size) =>
    [0, 1, 2n ** 64n - 1n].flatMap((seed) =>
      [{ bits: size, hashes: 3 }, { capacity: size }].map((shape) =>
        filled(Filter, { ...shape, seed }, keys).dumpHex(),
      ),
    ),
  );
  const reloaded = inNewProcess(
    ({ Filter }, hexes) =>
      hexes.map((hex) => {
        const filter = Filter.load(Buffer.from(hex, "hex"));
        const found = filter.hasEach(Array.from({ length: 256 }, (_, byte) => Uint8Array.of(byte)));
        return found.every(Boolean) && Buffer.from(filter.dump()).toString("hex");
      }),
    { argument: files },
  );
  assert.deepEqual(reloaded, files);
});

test("a short file that claims 2^40 bits causes no allocation", async (context) => {
  const file = forge({ bits: 2n ** 40n, payload: new Uint8Array(100) });
  const memories = context.mock.method(WebAssembly, "Memory");
  assert.throws(() => Filter.load(file, { maxBytes: 2 ** 50 }), fault("TRUNCATED"));
  assert.throws(
    () => Filter.loadHex(file.toString("hex"), { maxBytes: 2 ** 50 }),
    fault("TRUNCATED"),
  );
  await assert.rejects(
    Filter.loadStream(new Blob([file]), { maxBytes: 2 ** 50 }),
    fault("TRUNCATED"),
  );
  await assert.rejects(Filter.loadStream(sourceOf([file])), fault("TOO_LARGE"));
  assert.equal(memories.mock.callCount(), 0);
});

test("an HTML page or a gzip file is refused as what it seems to be", async () => {
  const page = utf8("<!DOCTYPE html>\n<html><body><h1>404 Not Found</h1></body></html>\n");
  for (const [input, guess] of [
    [page, /HTML/],
    [gzipSync(FILE), /gzip/],
  ]) {
    assert.throws(() => Filter.load(input), fault("NOT_A_FILTER", guess));
    await assert.rejects(Filter.loadStream(new Response(input)), fault("NOT_A_FILTER", guess));
  }
});

test("a filter served with Content-Encoding: gzip loads", async (context) => {
  const body = gzipSync(FILE);
  const headers = { "Content-Encoding": "gzip", "Content-Length": body.length };
  const response = await served(context, (reply) => reply.writeHead(200, headers).end(body));
  const totals = new Set();
  const filter = await Filter.loadStream(response, { onProgress: (_, total) => totals.add(total) });
  assertSameBytes(filter.dump(), FILE);
  assert.deepEqual([...totals].filter(Boolean), [FILE.length]);
});

test("a download that breaks off is an error, and no filter", async (context) => {
  const cut = await served(context, (reply) => {
    reply.writeHead(200, { "Content-Length": FILE.length });
    reply.write(FILE.subarray(0, 50_000), () => reply.destroy());
  });
  await assert.rejects(Filter.loadStream(cut), { name: "TypeError", message: "terminated" });
  const short = await served(context, (reply) => reply.end(FILE.subarray(0, -1)));
  await assert.rejects(Filter.loadStream(short), fault("TRUNCATED"));
});

test("10,000 failed loads leak nothing, and other filters still work", async (context) => {
  const file = filled(Filter, { capacity: 10_000 }, ["key"]).dump();
  const [bystander, damaged] = [Filter.load(file), withBitFlipped(file, 9999)];
  const memories = context.mock.method(WebAssembly, "Memory");
  for (let i = 0; i < 10_000; i++) assert.throws(() => Filter.load(damaged), FilterError);
  for (let i = 0; i < 1000; i++)
    await assert.rejects(Filter.loadStream(sourceOf([damaged])), FilterError);
  assert.equal(memories.mock.callCount(), 0);
  assertSameBytes(bystander.dump(), file);
});
