import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { examplesOf, withAssertions } from "../support/manual.js";
import { ROOT } from "../support/paths.js";
import { serverFor } from "../support/redis.js";
import { host } from "../support/redis-clients.js";

test("the examples of docs/redis.md give what they say", async (t) => {
  const server = await serverFor(t);
  const checked = withAssertions(examplesOf("docs/redis.md", "js").join("\n"));
  assert.ok(!checked.includes("//"), "an example's comment is not checked");
  execFileSync(process.execPath, ["--input-type=module"], {
    input: `${checked}\nprocess.exit();`,
    cwd: ROOT,
    env: { ...process.env, REDIS_URL: `redis://${host}:${server.port}` },
  });
  const keys = await server.keys();
  assert.ok(keys.includes("isobloom:unsubscribed:record"));
  const daily = keys.filter((key) => key.startsWith("isobloom:events:"));
  assert.ok(daily.length >= 6);
  for (const key of daily) assert.ok((await server.admin.pttl(key)) > 0, key);
});
