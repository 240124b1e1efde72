import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleOf } from "../support/bundles.js";
import { Project, runQuietly } from "../support/project.js";

// A guard against growth, with room for Node builds whose zlib packs a little worse.
// docs/benchmarks.md gives the size itself.
const LIMIT = 71 * 1024;

test("a minified bundle that imports Filter is at most 71 KiB gzipped", (t) => {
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
