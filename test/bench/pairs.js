// Each kind with each key rule, beside npm's bloomfilter. Given a regular expression, it runs only
// the rows that match, such as "URLs" or "^static, uuid". Each filter is raced in a worker of its
// own, so that the engine optimises both contestants for that work alone. Times are CPU time.
import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { BloomFilter } from "bloomfilter";
import { Filter } from "isobloom";
import { checkAnswers, freshLoops } from "./support/loops.js";
import { medianRatio, printTable, race, ratioRow } from "./support/race.js";
import { COUNT, sample } from "./support/samples.js";

const PROBES = 25_000;
const ROUNDS = 11;

const KINDS = {
  classic: { capacity: COUNT },
  counting: { kind: "counting", capacity: COUNT },
  blocked: { kind: "blocked", capacity: COUNT },
  "blocked, `xxh3`": { kind: "blocked", scheme: "xxh3", capacity: COUNT },
  static: { kind: "static" },
  growing: { kind: "growing" },
};

/** `keys` names the sample. The rest are the filter's options. */
const RULES = {
  text: { keys: "short" },
  ignoreCase: { keys: "mixedCase", ignoreCase: true },
  integer: { keys: "integer", keyType: "integer" },
  "integer from text": { keys: "decimal", keyType: "integer" },
  int32: { keys: "int32", keyType: "int32" },
  "bytes from hex": { keys: "hex", keyType: "bytes" },
  uuid: { keys: "uuid", keyType: "uuid" },
};

const { classic, counting, growing, static: fixed } = KINDS;
const { text, ignoreCase, uuid } = RULES;
const RARE = { errorRate: 1e-6 };

/** The options that the guides use: the work, its call, how many times faster it must be, and how. */
const GUIDES = [
  ["`has`, `ignoreCase`", "has", 1.4, classic, ignoreCase],
  ["`add`, `ignoreCase`", "add", 1.4, classic, ignoreCase],
  ["`has`, static at 1e-6, `ignoreCase`", "has", 1.3, fixed, ignoreCase, RARE],
  ["`has`, `uuid` from text", "has", 1.2, classic, uuid],
  ["`hasEach`, `uuid` from text", "hasEach", 1.8, classic, uuid],
  ["`has`, `bytes` from 40 hex digits", "has", 1.2, classic, RULES["bytes from hex"]],
  ["`has`, `integer` from decimal text", "has", 1, classic, RULES["integer from text"]],
  ["`has`, counting", "has", 1, counting, text],
  ["`has`, static", "has", 1.2, fixed, text],
  ["`has`, growing at 1e-6", "has", 1.2, growing, text, RARE],
  ["`has`, 75-byte URLs", "has", 2, classic, { keys: "url" }],
  [
    "`has`, `ignoreCase`, non-ASCII strings",
    "has",
    undefined,
    classic,
    ignoreCase,
    { keys: "foreign" },
  ],
].map(([work, call, target, ...options]) => ({
  work,
  target,
  calls: [call],
  options: Object.assign({}, ...options),
}));

const PAIRS = Object.keys(RULES).flatMap((rule) =>
  Object.keys(KINDS).map((kind) => ({
    work: `${kind}, ${rule}`,
    calls: kind === "static" ? ["has", "hasEach"] : ["has", "hasEach", "add", "addAll"],
    options: { ...KINDS[kind], ...RULES[rule] },
  })),
);

function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** By call, the rounds of `bloomfilter` and of isobloom, in ns a key. */
function measure({ calls, file, buckets, hashes, probes, truth }) {
  const filter = Filter.load(file);
  const peer = new BloomFilter(buckets, hashes);
  const ours = freshLoops();
  const theirs = freshLoops("test", filter.ignoreCase ? ".toLowerCase()" : "");
  const check = (answers) => checkAnswers(answers, truth);
  const checkAdded = (answers) => checkAnswers(answers, new Uint8Array(PROBES).fill(1));

  const lookups = (run) => [
    { run: () => theirs.has(peer, probes), check },
    { run, check },
  ];
  const adds = (run) => [
    {
      prepare: () => peer.buckets.fill(0),
      run: () => theirs.add(peer, probes),
      check: () => checkAdded(theirs.has(peer, probes)),
    },
    { prepare: () => filter.clear(), run, check: () => checkAdded(filter.hasEach(probes)) },
  ];
  const races = {
    has: lookups(() => ours.has(filter, probes)),
    hasEach: lookups(() => filter.hasEach(probes)),
    add: adds(() => ours.add(filter, probes)),
    addAll: adds(() => filter.addAll(probes)),
  };
  const nsEach = (rounds) => rounds.map((ms) => (ms * 1e6) / PROBES);
  return Object.fromEntries(
    calls.map((call) => [call, race(races[call], ROUNDS, cpuTime).map(nsEach)]),
  );
}

/** Gives each row its `times`. Rows with the same keys share one sample, which is slow to make. */
async function measureAll(rows) {
  for (const keys of new Set(rows.map(({ options }) => options.keys))) {
    const { added, probes, truth } = sample(keys, PROBES);
    const peers = {};
    for (const row of rows.filter(({ options }) => options.keys === keys)) {
      const { keys: _, errorRate = 0.01, ...options } = row.options;
      peers[errorRate] ??= freshLoops("test", options.ignoreCase ? ".toLowerCase()" : "").add(
        BloomFilter.withTargetError(COUNT, errorRate),
        added,
      );
      const { buckets, k: hashes } = peers[errorRate];
      const file = Filter.from(added, { ...options, errorRate }).dump();
      const worker = new Worker(new URL(import.meta.url), {
        workerData: { calls: row.calls, file, buckets, hashes, probes, truth },
      });
      [[row.times]] = await Promise.all([once(worker, "message"), once(worker, "exit")]);
    }
  }
}

function printPairs(title, pairs, calls) {
  const cell = (kind, rule) => {
    const times = pairs.find(({ work }) => work === `${kind}, ${rule}`)?.times;
    return times?.[calls[0]]
      ? calls.map((call) => medianRatio(...times[call]).toFixed(1)).join("; ")
      : "";
  };
  const kinds = Object.keys(KINDS).filter((kind) => Object.keys(RULES).some((r) => cell(kind, r)));
  const rows = Object.keys(RULES).map((rule) => [rule, ...kinds.map((kind) => cell(kind, rule))]);
  if (kinds.length > 0) printTable(title, [["Key rule", ...kinds], ...rows]);
}

if (isMainThread) {
  const isWanted = ({ work }) => new RegExp(process.argv[2] ?? "").test(work);
  const [guides, pairs] = [GUIDES.filter(isWanted), PAIRS.filter(isWanted)];
  await measureAll([...guides, ...pairs]);
  const engine = `Node ${process.versions.node}`;
  if (guides.length > 0) {
    printTable(`${engine}, the options of the guides: ns a key`, [
      ["Work", "bloomfilter", "isobloom", "Times faster", "Target"],
      ...guides.map(({ work, times, calls, target }) => ratioRow(work, times[calls[0]], target)),
    ]);
  }
  printPairs(`${engine}, \`has\`; \`hasEach\`: times faster`, pairs, ["has", "hasEach"]);
  printPairs(`${engine}, \`add\`; \`addAll\`: times faster`, pairs, ["add", "addAll"]);
} else {
  parentPort.postMessage(measure(workerData));
}
