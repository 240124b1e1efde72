import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { test } from "node:test";
import { build } from "esbuild";
import { Project, TOOL_MODULES } from "../support/project.js";
import { assertReport, importing, SCENARIO } from "../support/scenario.js";

// The program itself: its launcher would not pass a signal on.
const WORKERD = createRequire(TOOL_MODULES)("workerd").default;

const project = new Project();
project.write({
  "source.js": `${importing()}
    const early = Filter.from(["made at start-up"]);
    export default {
      fetch: async () => Response.json({
        report: await ${SCENARIO},
        early: early.has("made at start-up"),
        registry: typeof FinalizationRegistry,
      }),
    };`,
});

// As Cloudflare's tools bundle a Worker: with these conditions, and .wasm files as modules.
await build({
  entryPoints: [project.path("source.js")],
  outfile: project.path("worker.js"),
  bundle: true,
  format: "esm",
  conditions: ["workerd", "worker", "browser"],
  loader: { ".wasm": "copy" },
  assetNames: "[name]",
});

const configuration = (date) => `
  using Workerd = import "/workerd/workerd.capnp";
  const config :Workerd.Config = (
    services = [
      (name = "main", worker = (compatibilityDate = "${date}", modules = [
        (name = "worker.js", esModule = embed "worker.js"),
        (name = "isobloom.wasm", wasm = embed "isobloom.wasm"),
      ])),
      (name = "internet", network = (allow = [])),
    ],
    sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
  );`;

const REGISTRY_BY_DATE = { "2024-01-01": "undefined", "2026-12-01": "function" };

for (const [date, registry] of Object.entries(REGISTRY_BY_DATE)) {
  test(`workerd as of ${date}, where FinalizationRegistry is ${registry}`, async (t) => {
    project.write({ "config.capnp": configuration(date) });
    const workerd = spawn(WORKERD, ["serve", "config.capnp", "--control-fd=1"], {
      cwd: project.folder,
      stdio: ["ignore", "pipe", "inherit"],
    });
    t.after(() => workerd.kill());
    const [listening] = await once(workerd.stdout, "data");
    const response = await fetch(`http://127.0.0.1:${JSON.parse(listening).port}/`);
    const { report, ...rest } = await response.json();
    assertReport(report);
    assert.deepEqual(rest, { early: true, registry });
  });
}
