// Runs the programs of this folder as processes of their own.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { RedisFilter } from "isobloom/redis";
import { range } from "../support/helpers.js";
import { buildEdition, stripesOf } from "./programs/editions.js";

export function startProgram(t, name, job) {
  const child = fork(new URL(`programs/${name}.js`, import.meta.url), [JSON.stringify(job)]);
  t.after(() => child.kill());
  child.ended = once(child, "close");
  return child;
}

export async function nextMessage(child) {
  const failure = child.ended.then(([status]) => assert.fail(`a process ended with ${status}`));
  const [message] = await Promise.race([once(child, "message"), failure]);
  return message;
}

/** A created filter, then ten publishes. `kinds` are a client of node-redis and one of ioredis. */
export async function publishUnderReaders(t, server, kinds, listKeys) {
  const [editions, killed] = [11, 5];
  const { port } = server;
  const clients = await Promise.all(kinds.map((kind) => server.connect(kind)));
  const first = buildEdition(0);
  await (await RedisFilter.create(clients[0], "f", { bits: first.bits, hashes: 8 })).merge(first);
  const readers = kinds.map((kind) => startProgram(t, "reader", { kind, port, editions }));
  const tellReaders = (standing) =>
    Promise.all(
      readers.map((reader) => {
        reader.send(standing, () => {});
        return nextMessage(reader);
      }),
    );
  const countKeys = async () => (await listKeys()).flat().length;
  await Promise.all(readers.map(nextMessage));
  let reports = await tellReaders(0);

  for (let edition = 1; edition < editions; edition++) {
    if (edition === killed) {
      const job = startProgram(t, "publisher", { kind: kinds[1], port, edition });
      await nextMessage(job);
      job.kill("SIGKILL");
      await job.ended;
      assert.equal(await countKeys(), 1 + stripesOf(edition - 1) + 1);
    } else {
      await RedisFilter.publish(clients[edition % 2], "f", () => buildEdition(edition));
      assert.equal(await countKeys(), 1 + stripesOf(edition));
    }
    reports = await tellReaders(edition === killed ? edition - 1 : edition);
  }
  const published = range(editions).filter((edition) => edition !== killed);
  assert.deepEqual(reports, [published, published]);
  for (const reader of readers) reader.kill();
  await Promise.all(readers.map(({ ended }) => ended));
}
