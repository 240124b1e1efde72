// isobloom/lite as React Native has it: bundled by Metro, with no streams and no TextDecoder.
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { Project, TOOL_MODULES } from "../support/project.js";
import { prepareScenario } from "./scenario.js";

const requireTool = createRequire(TOOL_MODULES);

async function streamlessFetch(...request) {
  const response = await fetch(...request);
  const { ok, status, headers } = response;
  const bytes = await response.arrayBuffer();
  return { ok, status, headers, arrayBuffer: async () => bytes };
}

test("Metro bundles it, and it asks through a fetch whose responses have no body", async (t) => {
  const { expression, check } = await prepareScenario(t);
  const project = new Project();
  project.write({ "app.js": 'globalThis.lite = require("isobloom/lite");' });
  const { getDefaultConfig, mergeConfig } = requireTool("metro-config");
  const config = mergeConfig(await getDefaultConfig(project.folder), {
    watchFolders: [project.folder, join(TOOL_MODULES, "metro-runtime")],
    resolver: {
      unstable_conditionNames: ["react-native"],
      nodeModulesPaths: [TOOL_MODULES],
      useWatchman: false,
    },
    cacheStores: [],
    maxWorkers: 1,
    reporter: { update() {} },
  });
  const { code } = await requireTool("metro").runBuild(config, { entry: project.path("app.js") });
  const program = `delete globalThis.WebAssembly; ${code}\n;const { load, open } = lite; ${expression}`;
  check(await runInNewContext(program, { TextEncoder, fetch: streamlessFetch }));
});
