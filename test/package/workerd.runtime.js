import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { Project } from "../support/project.js";
import { assertReport, importing, SCENARIO } from "../support/scenario.js";
import { CONDITIONS, startWorkerd } from "../support/workerd.js";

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

// As Cloudflare's tools bundle a Worker: with .wasm files as modules.
await build({
  entryPoints: [project.path("source.js")],
  outfile: project.path("worker.js"),
  bundle: true,
  format: "esm",
  conditions: CONDITIONS,
  loader: { ".wasm": "copy" },
  assetNames: "[name]",
});

const REGISTRY_BY_DATE = { "2024-01-01": "undefined", "2026-12-01": "function" };

for (const [date, registry] of Object.entries(REGISTRY_BY_DATE)) {
  test(`workerd as of ${date}, where FinalizationRegistry is ${registry}`, async (t) => {
    const response = await fetch(await startWorkerd(t, project, { date, wasm: "isobloom.wasm" }));
    const { report, ...rest } = await response.json();
    assertReport(report);
    assert.deepEqual(rest, { early: true, registry });
  });
}
