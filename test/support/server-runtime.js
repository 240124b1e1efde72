// The tests for Node, and for each runtime that can stand in for it.
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { describe, test } from "node:test";
import { buildNatively } from "./command.js";
import { runQuietly } from "./project.js";
import { assertReport, importing, REQUIRING, SCENARIO } from "./scenario.js";

const COPY = `
  readFilter("native.ibf").then(async (filter) => {
    await writeFilter("copy.ibf", Filter.from(["ant", "bee"]));
    console.log(filter instanceof Filter, filter.has("ant"), filter.has("bee"));
  });`;

const PROGRAMS = {
  "import.mjs": `${importing()}${SCENARIO}.then(console.log);`,
  "require.cjs": `${REQUIRING}${SCENARIO}.then(console.log);`,
  "thread.mjs": `${importing()}
    import { isMainThread, parentPort, Worker } from "node:worker_threads";
    if (isMainThread) new Worker(new URL(import.meta.url)).once("message", console.log);
    else ${SCENARIO}.then((report) => parentPort.postMessage(report));`,
  "files.mjs": `${importing()}import { readFilter, writeFilter } from "isobloom/node";${COPY}`,
  "files.cjs": `${REQUIRING}const { readFilter, writeFilter } = require("isobloom/node");${COPY}`,
  "both.mjs": `
    import { createRequire } from "node:module";
    const require = createRequire(import.meta.url);
    const shared = {};
    for (const entry of Object.keys(require("isobloom/package.json").exports)) {
      if (entry.endsWith(".json")) continue;
      const name = entry.replace(".", "isobloom");
      const required = require(name);
      const imported = Object.entries(await import(name));
      shared[name] = imported.map(([key, value]) => value === required[key] && key);
    }
    console.log(JSON.stringify(shared));`,
};

const EXPORTS = {
  isobloom: ["Filter", "FilterError", "plan"],
  "isobloom/lite": ["load", "open"],
  "isobloom/node": ["openFilter", "readFilter", "writeFilter"],
  "isobloom/tools": [
    "choicesOf",
    "columnsOf",
    "dumpWarning",
    "expectedErrorRate",
    "identify",
    "kindCan",
    "messageParts",
    "parseCount",
    "parseDuration",
    "parseRate",
    "readLines",
    "readPayload",
    "suitFormat",
  ],
  "isobloom/redis": ["RedisFilter"],
  "isobloom/shared": ["SharedFilter"],
};

/** `command` lacks only the program's name. */
export function describeRuntime(name, project, command, env) {
  project.write(PROGRAMS);
  const run = (program) => runQuietly(project, [...command, program], { NO_COLOR: "1", ...env });

  describe(name, () => {
    test("by import", () => assertReport(run("import.mjs")));
    test("by require", () => assertReport(run("require.cjs")));
    test("in a worker thread", () => assertReport(run("thread.mjs")));

    test("import and require give the same classes, and only the public names", () => {
      assert.deepEqual(JSON.parse(run("both.mjs")), EXPORTS);
    });

    test("isobloom/node reads and writes the command's files, with the main entry's class", () => {
      const native = buildNatively(["ant", "bee"]);
      project.write({ "native.ibf": native });
      for (const program of ["files.mjs", "files.cjs"]) {
        rmSync(project.path("copy.ibf"), { force: true });
        assert.equal(run(program), "true true true\n");
        assert.deepEqual(readFileSync(project.path("copy.ibf")), native);
      }
    });
  });
}
