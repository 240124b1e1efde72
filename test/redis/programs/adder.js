// A process that creates a filter, waits for the word, and adds keys of its own and common ones.

import { once } from "node:events";
import { RedisFilter } from "isobloom/redis";
import { keysOf } from "../../support/helpers.js";
import { connect } from "../../support/redis-clients.js";

const { kind, port, options, prefix, count, common } = JSON.parse(process.argv[2]);
const shared = await RedisFilter.create(await connect(kind, port), "f", options);
process.send("ready");
await once(process, "message");
const wereNew = [];
for (const key of keysOf("common", common)) wereNew.push(await shared.add(key));
await shared.addAll(keysOf(prefix, count));
process.send(wereNew, () => process.exit());
