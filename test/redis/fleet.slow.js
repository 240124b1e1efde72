// Readers in other processes through ten publishes, one of them killed, in the larger setups.
import { test } from "node:test";
import { startCluster, startSentinel } from "../support/redis.js";
import { AGES, PLAIN_CLIENTS } from "../support/redis-clients.js";
import { publishUnderReaders } from "./fleet.js";

const kindsFor = (age, setup) => PLAIN_CLIENTS.map((client) => `${age}${client} ${setup}`);

for (const age of AGES) {
  test(`readers with the ${age}cluster clients get no wrong answer and no error`, async (t) => {
    const nodes = await startCluster();
    t.after(async () => {
      for (const node of nodes) await node.stop();
    });
    const listKeys = () => Promise.all(nodes.map((node) => node.keys()));
    await publishUnderReaders(t, nodes[0], kindsFor(age, "cluster"), listKeys);
  });
}

// node-redis has a Sentinel client from version 5 on.
for (const age of ["", "older "]) {
  test(`readers with the ${age}Sentinel clients get no wrong answer and no error`, async (t) => {
    const { primary, sentinel, stop } = await startSentinel();
    t.after(stop);
    await publishUnderReaders(t, sentinel, kindsFor(age, "sentinel"), () => primary.keys());
  });
}
