import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { filled } from "../support/helpers.js";
import { host, ONE_SEGMENT, serverFor } from "../support/redis.js";

const root = new URL("../../", import.meta.url);
const page = readFileSync(new URL("docs/redis.md", root), "utf8");

test("the examples of docs/redis.md give what they say", async (t) => {
  const server = await serverFor(t);
  const code = [...page.matchAll(/^```js\n(.*?)^```/gms)].map(([, block]) => block).join("\n");
  const checked = code.replace(/^(.*); \/\/ (.*)$/gm, "assert.deepEqual($1, $2);");
  assert.ok(!checked.includes("//"), "an example's comment is not checked");
  execFileSync(process.execPath, ["--input-type=module"], {
    input: `import assert from "node:assert/strict";\n${checked}\nprocess.exit();`,
    cwd: root,
    env: { ...process.env, REDIS_URL: `redis://${host}:${server.port}` },
  });
  assert.deepEqual(await server.keys(), ["isobloom:seen:0", "isobloom:seen:record"]);
});

test("the commands that the page lists for an ACL are enough", async (t) => {
  const server = await serverFor(t);
  const listed = page.slice(page.indexOf("Every command is an")).matchAll(/`([A-Z_]+)`/g);
  const rules = [...listed].map(([, command]) => `+${command}`);
  await server.admin.acl("SETUSER", "app", "on", ">secret", "~isobloom:*", ...rules);
  const login = { username: "app", password: "secret", disableClientInfo: true };
  const client = await server.connect("node-redis", { ...login, RESP: 2 });
  await RedisFilter.create(client, "f", ONE_SEGMENT);
  const shared = await RedisFilter.open(client, "f");
  await shared.add("a");
  await shared.merge(filled(Filter, ONE_SEGMENT, ["b"]));
  assert.deepEqual([await shared.has("b"), (await shared.stats()).added], [true, 2]);
  await shared.delete();
  assert.deepEqual(await server.keys(), []);
});
