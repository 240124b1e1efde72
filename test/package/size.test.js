import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { Project, runQuietly } from "../support/project.js";

// A guard against growth: docs/benchmarks.md gives the size itself.
const LIMIT = 70 * 1024;

test("a minified bundle that imports Filter is at most 70 KiB gzipped", async (t) => {
  const project = new Project();
  const contents = 'import { Filter } from "isobloom"; console.log(Filter.from([1]).has(1));';
  const stdin = { contents, resolveDir: project.folder };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, write: false });
  const bundle = outputFiles[0].contents;

  project.write({ "bundle.mjs": bundle });
  const printed = runQuietly(project, [process.execPath, "bundle.mjs"]);
  assert.equal(printed, "true\n", "the bundle holds all that it needs");

  const size = gzipSync(bundle, { level: 9 }).length;
  t.diagnostic(`${size} bytes gzipped, ${bundle.length} minified`);
  assert.ok(size <= LIMIT, `${size} bytes is ${size - LIMIT} too many`);
});
