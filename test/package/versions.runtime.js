import assert from "node:assert/strict";
import { test } from "node:test";
import { readPage } from "../support/manual.js";

test("docs/runtimes.md names the pinned versions", () => {
  const { esbuild, typescript } = JSON.parse(readPage("package.json")).devDependencies;
  const tools = JSON.parse(readPage("test/package/tools/package.json")).devDependencies;
  const nodes = process.env.NODE_VERSIONS.split(" ");
  const page = readPage("docs/runtimes.md");
  for (const version of [esbuild, typescript, ...Object.values(tools), ...nodes]) {
    assert.ok(page.includes(version), `it names ${version}`);
  }
});
