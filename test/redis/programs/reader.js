// A service that asks without pause, and fails at the first error or wrong answer. When it is told
// that an edition stands, it replies with those that it has seen, once it has asked again.
import assert from "node:assert/strict";
import { RedisFilter } from "isobloom/redis";
import { range, sum } from "../../support/helpers.js";
import { connect } from "../../support/redis-clients.js";
import { COMMON_KEYS, ownKey } from "./editions.js";

const { kind, port, editions } = JSON.parse(process.argv[2]);
const client = await connect(kind, port);
const lasting = await RedisFilter.open(client, "f");
const keys = [...range(editions, ownKey), ...COMMON_KEYS];
const ways = [
  () => lasting.hasEach(keys),
  async () => (await Promise.all(keys.map((key) => lasting.has(key)))).map(Number),
  async () => (await RedisFilter.open(client, "f")).hasEach(keys),
];

const seen = new Set();
let announced;
process.on("message", (edition) => {
  announced = edition;
});
process.send("ready");
for (let round = 0, latest = 0; ; round++) {
  const expected = announced;
  announced = undefined;
  const answers = await ways[round % ways.length]();
  assert.equal(sum(answers.slice(editions)), COMMON_KEYS.length, "a false negative");
  assert.equal(sum(answers.slice(0, editions)), 1, "not the answers of one edition");
  assert.ok(answers.indexOf(1) >= latest, "an edition came back");
  latest = answers.indexOf(1);
  seen.add(latest);
  if (expected === undefined) continue;
  assert.equal(latest, expected);
  process.send([...seen]);
}
