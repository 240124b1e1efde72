import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { examplesOf, withAssertions } from "../support/manual.js";
import { ROOT } from "../support/paths.js";
import { serverFor } from "../support/redis.js";
import { host } from "../support/redis-clients.js";

/** The filter of the day recovers, whether or not another process has made it again. */
const AFTER_A_FLUSH = `
  await client.del(await client.keys("isobloom:events:*"));
  const today = Math.floor(Date.now() / DAY);
  const other = await RedisFilter.create(client, "events:" + today, { capacity: 1e6, errorRate: 1e-6, ttl: DAY });
  await other.add("order-18");
  assert.deepEqual([await isNew("order-18"), await isNew("order-19", Date.now() + DAY)], [false, true]);`;

test("the examples of docs/redis.md give what they say", async (t) => {
  const server = await serverFor(t);
  const checked = withAssertions(examplesOf("docs/redis.md", "js").join("\n"));
  assert.ok(!checked.includes("//"), "an example's comment is not checked");
  execFileSync(process.execPath, ["--input-type=module"], {
    input: `${checked}\n${AFTER_A_FLUSH}\nprocess.exit();`,
    cwd: ROOT,
    env: { ...process.env, REDIS_URL: `redis://${host}:${server.port}` },
  });
  const keys = await server.keys();
  assert.ok(keys.includes("isobloom:unsubscribed:record"));
  const daily = keys.filter((key) => key.startsWith("isobloom:events:"));
  assert.ok(daily.length >= 6);
  for (const key of daily) assert.ok((await server.admin.pttl(key)) > 0, key);
});
