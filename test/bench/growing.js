// A growing filter that is told no capacity: its time and size beside those of a classic filter that
// is, and beside the ScalableBloomFilter of npm's bloom-filters.
import { fileURLToPath } from "node:url";
import bloomFilters from "bloom-filters";
import { buildSync } from "esbuild";
import { Filter, plan } from "isobloom";
import { checkAnswers, freshLoops } from "./support/loops.js";
import { expect, median, medianRatio, printTable, race, verdict } from "./support/race.js";
import { COUNT, nsEach, sample } from "./support/samples.js";

const GROWING = { kind: "growing" };
const ROUNDS = 7;
const MOST_KEYS = 10e6;
/** The peer would take minutes over a million. */
const PEER_KEYS = 10_000;

const { added, probes, truth } = sample("short");

const [{ text: LIBRARY }] = buildSync({
  stdin: {
    contents: 'export * from "isobloom"',
    resolveDir: fileURLToPath(new URL(".", import.meta.url)),
  },
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;
let copies = 0;

/** From a copy of the library of its own, which the engine optimises for that kind alone. */
async function maker(options) {
  const copy = await import(`data:text/javascript,${encodeURIComponent(LIBRARY)}//${copies++}`);
  return () => new copy.Filter(options);
}

/** A contestant for each call, with loops of its own. `add` makes the set that the others ask. */
function contestants(make, keys, asked) {
  const { add, has } = freshLoops();
  const check = (answers) => checkAnswers(answers, truth.subarray(0, keys.length));
  let set;
  return {
    add: {
      run() {
        set = add(make(), keys);
      },
    },
    has: { run: () => has(set, asked), check },
    addAll: {
      run() {
        const filter = make();
        filter.addAll(keys);
        return filter;
      },
      check: (filter) => check(filter.hasEach(asked)),
    },
    hasEach: { run: () => set.hasEach(asked), check },
  };
}

async function besideClassic() {
  const kinds = [{ capacity: COUNT }, GROWING, { ...GROWING, window: 86_400_000 }];
  const all = (await Promise.all(kinds.map(maker))).map((make) => contestants(make, added, probes));
  const rows = ["add", "has", "addAll", "hasEach"].map((call, i) => {
    const times = race(
      all.map((each) => each[call]),
      ROUNDS,
    ).map(nsEach);
    const [classic, growing, windowed] = times.map((rounds) => median(rounds).toFixed(1));
    const ratio = medianRatio(times[1], times[0]);
    const outcome = i < 2 ? verdict("at most 2.5", ratio <= 2.5) : "";
    return [`\`${call}\``, classic, growing, ratio.toFixed(2), outcome, windowed];
  });
  printTable("A growing filter, a million 20-byte strings: ns a key", [
    ["Work", "classic", "growing", "Ratio", "Target", "With a window"],
    ...rows,
  ]);
}

async function besidePeer() {
  const keys = added.slice(0, PEER_KEYS);
  const asked = keys.map((key, i) => (truth[i] ? key : probes[i]));
  const peer = contestants(() => new bloomFilters.ScalableBloomFilter(2048, 0.01), keys, asked);
  const own = contestants(await maker(GROWING), keys, asked);
  // Its layers' rates add up to more than the one that it is given.
  peer.has.check = (answers) =>
    expect(
      answers.every((got, i) => got >= truth[i]),
      "a lost key",
    );
  const ns = (rounds) => ((median(rounds) * 1e6) / PEER_KEYS).toFixed(0);
  printTable("Filters that grow from 2,048 keys to 10,000: ns a key", [
    ["Work", "`ScalableBloomFilter`", "isobloom", "Ratio"],
    ...["add", "has"].map((call) => {
      const times = race([peer[call], own[call]], 3);
      return [`\`${call}\``, ...times.map(ns), medianRatio(...times).toFixed(0)];
    }),
  ]);
}

/** The worst moment is just after a growth. A step that grew counts with the keys before it. */
function worstSize(errorRate) {
  const filter = new Filter({ ...GROWING, keyType: "integer", errorRate });
  const step = new Uint32Array(5000);
  let worst = 0;
  for (let count = 0; count < MOST_KEYS; count += step.length) {
    for (let i = 0; i < step.length; i++) step[i] = count + i;
    filter.addAll(step);
    if (count < COUNT) continue;
    worst = Math.max(worst, filter.byteLength / plan({ capacity: count, errorRate }).byteLength);
  }
  return [errorRate, worst.toFixed(2), verdict("at most 4", worst <= 4)];
}

await besideClassic();
await besidePeer();
printTable("A growing filter's size over a classic one's, from 1 to 10 million keys", [
  ["Error rate", "At the worst moment", "Target"],
  ...[0.01, 1e-6].map(worstSize),
]);
