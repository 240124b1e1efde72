// Clients that stall, die or send a command twice.
import { setImmediate as nextTurn } from "node:timers/promises";

/** An ioredis client whose every script goes through `around(send, key, script)`. */
export function intercepted(client, around) {
  return { evalBuffer: (...args) => around(() => client.evalBuffer(...args), args[2], args[0]) };
}

/** A client whose process ends, as far as the server can tell, after so many commands. */
export function dyingAfter(client, commands) {
  let left = commands;
  return intercepted(client, (send) => (left-- > 0 ? send() : Promise.reject(new Error("died"))));
}

/** For `intercepted`: holds a command back for a random while, and sometimes sends it twice. */
export async function sendUnsteadily(send, random) {
  for (let turns = random.pick([0, 0, 1, 5, 60]); turns > 0; turns--) await nextTurn();
  if (random.below(8) === 0) await send();
  return send();
}

/** Runs `meanwhile` just before the nth command of `call(client)`. Gives false if it has fewer. */
export async function interrupt(client, nth, call, meanwhile) {
  let sent = 0;
  let pause;
  const result = await call(
    intercepted(client, async (send) => {
      if (sent++ === nth) pause = meanwhile();
      await pause;
      return send();
    }),
  ).catch((error) => error);
  await pause;
  return sent > nth && { result };
}

/**
 * The numbers of the commands of `call(client)` at which a death or a stall can differ from one at
 * the command before: all but those inside a run of looks at markers.
 */
export async function stepsOf(client, call) {
  const scripts = [];
  await call(
    intercepted(client, (send, _key, script) => {
      scripts.push(script);
      return send();
    }),
  );
  if (scripts.length === 0) throw new Error("the call sent no command");
  const isInRun = (nth) => [nth - 1, nth + 1].every((near) => scripts[near] === scripts[nth]);
  return [...scripts.keys()].filter((nth) => !isInRun(nth));
}
