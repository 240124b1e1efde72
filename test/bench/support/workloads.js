// What keys.js measures. Each workload runs in a fresh process or page, so that the engine
// optimises both contestants for that work alone.
import { BloomFilter } from "bloomfilter";
import { Filter } from "isobloom";
import { checkAnswers, ownAdd, ownHas, peerAdd, peerHas } from "./loops.js";
import { race } from "./race.js";
import { COUNT, nsEach, sample } from "./samples.js";

const ROUNDS = 21;

const BLOCKED = { kind: "blocked" };
const INTEGER = { keyType: "integer" };

/** `target` is how many times faster than `bloomfilter` it must be, on Node 20. */
export const WORKLOADS = [
  { work: "`has`, 20-byte strings", call: "has", keys: "short", target: 1.5 },
  { work: "`add`, the same", call: "add", keys: "short", target: 1.4 },
  { work: "`has`, 75-byte URLs", call: "has", keys: "url", target: 2 },
  { work: "`has`, short non-ASCII strings", call: "has", keys: "foreign", target: 1.1 },
  { work: "`hasEach`, 20-byte strings", call: "hasEach", keys: "short", target: 2.4 },
  { work: "`hasEach`, URLs", call: "hasEach", keys: "url", target: 3 },
  { work: "`hasEach`, non-ASCII strings", call: "hasEach", keys: "foreign", target: 1.5 },
  { work: "`hasLines`, 20-byte lines", call: "hasLines", keys: "short", target: 4 },
  { work: "`hasLines`, URLs", call: "hasLines", keys: "url", target: 6 },
  { work: "`hasLines`, non-ASCII lines", call: "hasLines", keys: "foreign", target: 2.5 },
  { work: "`hasEach`, `BigInt64Array`", call: "hasEach", keys: "integer", target: 6, ...INTEGER },
  { work: "blocked `hasEach`, strings", call: "hasEach", keys: "short", target: 2.5, ...BLOCKED },
  { work: "blocked `hasLines`", call: "hasLines", keys: "short", target: 7, ...BLOCKED },
  {
    work: "blocked `hasEach`, `BigInt64Array`",
    call: "hasEach",
    keys: "integer",
    target: 9,
    ...BLOCKED,
    ...INTEGER,
  },
];

function ownLookup(call, filter, probes) {
  if (call === "has") return () => ownHas(filter, probes);
  if (call === "hasLines") {
    const text = new TextEncoder().encode(probes.join("\n"));
    return () => filter.hasLines(text);
  }
  const list = filter.keyType === "integer" ? BigInt64Array.from(probes, BigInt) : probes;
  return () => filter.hasEach(list);
}

/** The rounds of `bloomfilter` and of isobloom, in ns a key. */
export function measure({ call, keys, kind, keyType }) {
  const { added, probes, truth } = sample(keys);
  const newPeer = () => BloomFilter.withTargetError(COUNT, 0.01);
  const newOwn = () => new Filter({ capacity: COUNT, errorRate: 0.01, kind, keyType });
  const check = (answers) => checkAnswers(answers, truth);
  let contestants;
  if (call === "add") {
    // Making the filter is timed too, since either may map its memory then or later.
    contestants = [
      { run: () => peerAdd(newPeer(), added), check: (f) => check(peerHas(f, probes)) },
      { run: () => ownAdd(newOwn(), added), check: (f) => check(ownHas(f, probes)) },
    ];
  } else {
    const peer = peerAdd(newPeer(), added);
    const run = ownLookup(call, ownAdd(newOwn(), added), probes);
    contestants = [
      { run: () => peerHas(peer, probes), check },
      { run, check },
    ];
  }
  return race(contestants, ROUNDS).map(nsEach);
}
