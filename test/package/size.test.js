import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleOf } from "../support/bundles.js";
import { Project, runQuietly } from "../support/project.js";

// A guard against growth. docs/benchmarks.md gives the size itself.
const LIMIT = 64 * 1024;

test("a minified bundle that imports Filter is at most 64 KiB gzipped", (t) => {
  const project = new Project();
  const { text, size } = bundleOf("Filter", "isobloom", project.folder);

  const user = "globalThis.use = (Filter) => console.log(Filter.from([1]).has(1));";
  project.write({ "bundle.mjs": user + text });
  assert.match(text, /^[\n -~]*$/, "it must survive a server that names no charset");
  const printed = runQuietly(project, [process.execPath, "bundle.mjs"]);
  assert.equal(printed, "true\n", "the bundle holds all that it needs");

  t.diagnostic(`${size} bytes gzipped, ${text.length} minified`);
  assert.ok(size <= LIMIT, `${size} bytes is ${size - LIMIT} too many`);
});

test("another entry brings the rest of the core to a bundle's filters", () => {
  const project = new Project();
  project.write({ "both.js": 'export * from "isobloom"; export * from "isobloom/tools";' });
  const { text } = bundleOf("Filter, dumpWarning, identify", "./both.js", project.folder);
  const user = `globalThis.use = (Filter, dumpWarning, identify) => {
    const [small, large] = [96, 2 ** 24 + 32].map((bytes) => new Filter({ kind: "blocked", bits: 8 * bytes }));
    console.log(identify(small.dump()).format, dumpWarning(large, "parquet").code, small.add("ant"));
  };`;
  project.write({ "bundle.mjs": user + text });
  const printed = runQuietly(project, [process.execPath, "bundle.mjs"]);
  assert.equal(printed, "isobloom INCOMPATIBLE true\n");
});
