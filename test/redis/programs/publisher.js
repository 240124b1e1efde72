// A job that publishes an edition. It stops when the first stripe is full, and waits to be killed.
import { RedisFilter } from "isobloom/redis";
import { connect } from "../../support/redis-clients.js";
import { intercepted } from "../faults.js";
import { buildEdition } from "./editions.js";

const { kind, port, edition } = JSON.parse(process.argv[2]);
const stopping = intercepted(await connect(kind, port), (send, key, script) => {
  if (!key.endsWith("1") || !script.includes("SETRANGE")) return send();
  process.send("halfway");
  return new Promise(() => {});
});
await RedisFilter.publish(stopping, "f", buildEdition(edition));
