import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { buildNatively } from "../support/command.js";
import { scratchFolder } from "../support/folder.js";
import { Project, runQuietly, TOOL_MODULES, tool } from "../support/project.js";
import { importing, REPORT, REQUIRING, SCENARIO } from "../support/scenario.js";

const project = new Project();
project.write({
  "reporter.js": `module.exports = class {
    onTestResult(_, run) { console.log(run.failureMessage ?? run.numPassingTests + " pass"); }
  };`,
});
project.write({ "native.ibf": buildNatively(["ant", "bee"]) });

const SCENARIO_TEST = `
  test("the scenario", async () => expect(await ${SCENARIO}).toBe(${JSON.stringify(REPORT)}));`;

const suite = (encoder) => `${REQUIRING}
  const { readFileSync } = require("node:fs");
  const { readFilter, writeFilter } = require("isobloom/node");

  test("importing adds no global", () => expect(typeof TextEncoder).toBe("${encoder}"));
  ${SCENARIO_TEST}

  test("bytes from both realms", () => {
    const filter = Filter.load(readFileSync("native.ibf"));
    const own = Uint8Array.of(97, 110, 116);
    for (const key of [own, own.buffer, Buffer.from("ant")]) expect(filter.has(key)).toBe(true);
    expect(require("isobloom/lite").load(filter.dump()).has("ant")).toBe(true);
    expect(filter.dump()).toBeInstanceOf(Uint8Array);
    expect(() => filter.has(null)).toThrow(TypeError);
  });

  test("isobloom/node", async () => {
    const { signal } = new AbortController();
    await writeFilter("copy.ibf", await readFilter("native.ibf", { signal }), { signal });
    expect(readFileSync("copy.ibf").equals(readFileSync("native.ibf"))).toBe(true);
  });`;

function jest(node, environment, suiteName) {
  const flags = [
    `--env=${join(TOOL_MODULES, `jest-environment-${environment}`)}`,
    `--cacheDirectory=${scratchFolder()}`,
    "--no-watchman",
    // Its usual report goes to standard error.
    "--reporters=./reporter.js",
  ];
  return runQuietly(project, [...node, tool("jest"), suiteName, ...flags]);
}

const newest = `node-${process.env.NODE_VERSIONS.split(" ").at(-1)}`;

const WITH_MODULES = ["--experimental-vm-modules", "--no-warnings"];

for (const [environment, encoder] of Object.entries({ node: "function", jsdom: "undefined" })) {
  for (const node of ["node", newest]) {
    test(`Jest's ${environment} environment, in ${node}`, () => {
      project.write({ "required.test.js": suite(encoder) });
      assert.equal(jest([node], environment, "required"), "4 pass\n");
    });

    test(`Jest's ${environment} environment, in ${node}, with ES modules`, () => {
      const imported = importing() + SCENARIO_TEST;
      project.write({ "required.test.js": suite(encoder), "imported.test.mjs": imported });
      assert.equal(jest([node, ...WITH_MODULES], environment, "required"), "4 pass\n");
      assert.equal(jest([node, ...WITH_MODULES], environment, "imported"), "1 pass\n");
    });
  }
}
