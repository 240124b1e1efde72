import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/paths.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("docs/runtimes.md names the pinned versions", () => {
  const { esbuild, typescript } = JSON.parse(read("package.json")).devDependencies;
  const tools = JSON.parse(read("test/package/tools/package.json")).devDependencies;
  const nodes = process.env.NODE_VERSIONS.split(" ");
  const page = read("docs/runtimes.md");
  for (const version of [esbuild, typescript, ...Object.values(tools), ...nodes]) {
    assert.ok(page.includes(version), `it names ${version}`);
  }
});
