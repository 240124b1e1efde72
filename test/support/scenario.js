// What each runtime must do: load filters that the command built, give the command's answers, and
// build the same bytes. It comes as source text, for a test to put in any sort of program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildNatively } from "./command.js";
import { scratchFolder } from "./folder.js";
import { range } from "./helpers.js";
import { ROOT } from "./paths.js";

const COMMAND = join(ROOT, "build/isobloom");

// Short, long and non-ASCII strings each take their own way into wasm.
const text = (i) => [`k${i}`, `naïve-鍵-🔑-${i}`, `https://example.com/a/rather/long/${i}`][i % 3];
const CASES = [
  { options: { kind: "classic", keyType: "text" }, key: text },
  { options: { kind: "counting", keyType: "text" }, key: text },
  { options: { kind: "blocked", keyType: "integer" }, key: (i) => i * 1_000_003 },
  { options: { kind: "static", keyType: "text", ignoreCase: true }, key: text },
  { options: { kind: "growing", keyType: "text", capacity: 20 }, key: text },
];

function runNatively({ options, key }) {
  const path = join(scratchFolder(), "filter.ibf");
  const probes = range(600, key);
  const keys = probes.slice(0, 200);
  const flags = ["--kind", options.kind, "--key-type", options.keyType, "--error-rate", "0.1"];
  if (options.ignoreCase) flags.push("--ignore-case");
  if (options.capacity) flags.push("--capacity", `${options.capacity}`);
  const file = buildNatively(keys, ...flags);
  writeFileSync(path, file);
  const found = execFileSync(COMMAND, ["check", path], { input: probes.join("\n") });
  const present = new Set(found.toString().split("\n"));
  const answers = probes.map((probe) => +present.has(`${probe}`)).join("");
  assert.match(answers, /^1{200}.*01/, "the answers include a false positive");
  const hex = file.toString("hex");
  return {
    input: { file: [...file], keys, probes, options: { ...options, errorRate: 0.1 } },
    result: {
      has: answers,
      hasEach: answers,
      hasLines: answers,
      built: hex,
      streamed: hex,
      cutShort: "TRUNCATED",
    },
  };
}

/** This runs elsewhere, so it may use nothing of this module's. */
async function scenario({ Filter, FilterError }, inputs) {
  const results = [];
  for (const { file, keys, probes, options } of inputs) {
    const loaded = Filter.load(Uint8Array.from(file));
    const built = Filter.from(keys, options);
    const refusal = await Filter.loadStream(
      (async function* () {
        yield built.dump().subarray(0, -1);
      })(),
    ).catch((error) => error);
    results.push({
      has: probes.map((probe) => +loaded.has(probe)).join(""),
      hasEach: loaded.hasEach(probes).join(""),
      hasLines: loaded.hasLines(probes.join("\n")).join(""),
      built: built.dumpHex(),
      streamed: (await Filter.loadStream(built.dumpStream())).dumpHex(),
      cutShort: refusal instanceof FilterError && refusal.code,
    });
  }
  return JSON.stringify(results);
}

const runs = CASES.map(runNatively);
const inputs = JSON.stringify(runs.map(({ input }) => input));

/** An expression that needs `Filter` and `FilterError` in scope, and gives a promise of a report. */
export const SCENARIO = `(${scenario})({ Filter, FilterError }, ${inputs})`;
export const REPORT = JSON.stringify(runs.map(({ result }) => result));

export const importing = (from = "isobloom") => `import { Filter, FilterError } from "${from}";\n`;
export const REQUIRING = 'const { Filter, FilterError } = require("isobloom");\n';

export function assertReport(report) {
  assert.match(report, /^\[/);
  assert.deepEqual(JSON.parse(report), JSON.parse(REPORT));
}
