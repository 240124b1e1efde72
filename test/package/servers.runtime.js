import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/folder.js";
import { Project, TOOL_MODULES, tool } from "../support/project.js";
import { describeRuntime } from "../support/server-runtime.js";

const project = new Project();

assert.ok(process.env.NODE_VERSIONS, "`make test-runtimes` names the versions of Node");
for (const version of process.env.NODE_VERSIONS.split(" ")) {
  // On a busy machine this one can hang as it exits: see docs/runtimes.md.
  const flags = version === "20.1.0" ? ["--no-concurrent-recompilation"] : [];
  describeRuntime(`Node ${version}`, project, [`node-${version}`, ...flags]);
}

const deno = [tool("deno"), "run", "--cached-only", "--allow-read", "--allow-write=."];
describeRuntime("Deno", project, deno, { DENO_NO_UPDATE_CHECK: "1", DENO_DIR: scratchFolder() });

// With install scripts off, the program stays in the package for this platform.
const [platform] = readdirSync(join(TOOL_MODULES, "@oven"));
const bun = join(TOOL_MODULES, "@oven", platform, "bin/bun");
describeRuntime("Bun", project, [bun, "--no-install"], {
  DO_NOT_TRACK: "1",
  BUN_RUNTIME_TRANSPILER_CACHE_PATH: "0",
});
