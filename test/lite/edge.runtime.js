// isobloom/lite in edge runtimes, which compile no WebAssembly from bytes.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { build } from "esbuild";
import { Project, TOOL_MODULES } from "../support/project.js";
import { CONDITIONS, startWorkerd } from "../support/workerd.js";
import { prepareScenario } from "./scenario.js";

const requireTool = createRequire(TOOL_MODULES);
const project = new Project();

async function bundle(source, options) {
  const contents = `import { load, open } from "isobloom/lite";${source}`;
  const stdin = { contents, resolveDir: project.folder };
  return (await build({ stdin, bundle: true, write: false, ...options })).outputFiles[0].text;
}

/** Starts a Worker that can reach only this port of loopback, and gives its address. */
async function startWorker(t, source, port) {
  project.write({ "worker.js": await bundle(source, { format: "esm", conditions: CONDITIONS }) });
  return startWorkerd(t, project, { port });
}

test("workerd", async (t) => {
  const { expression, check, port } = await prepareScenario(t);
  const source = `export default { fetch: async () => new Response(await ${expression}) };`;
  check(await (await fetch(await startWorker(t, source, port))).text());
});

test("workerd, where one open filter serves many visitors at once", async (t) => {
  const { port } = await prepareScenario(t);
  const source = `let filter;
    export default {
      async fetch(request) {
        filter ??= await open("http://127.0.0.1:${port}/static");
        return Response.json(await filter.has(await request.text()));
      },
    };`;
  const url = await startWorker(t, source, port);
  const ask = async (i) => (await fetch(url, { method: "POST", body: `clé ${i}` })).json();
  assert.equal(await ask(0), true);
  const visitors = Array.from({ length: 20 }, (_, i) => ask(i + 1));
  assert.deepEqual(await Promise.all(visitors), Array(20).fill(true));
});

test("Vercel's edge-runtime", async (t) => {
  const { expression, check } = await prepareScenario(t);
  // The package lets WebAssembly compile, which the service does not.
  const source = `delete globalThis.WebAssembly;
    addEventListener("fetch", (event) => {
      event.respondWith(${expression}.then((report) => new Response(report)));
    });`;
  const initialCode = await bundle(source, { conditions: ["edge-light", "worker", "browser"] });
  const runtime = new (requireTool("edge-runtime").EdgeRuntime)({ initialCode });
  check(await (await runtime.dispatchFetch("http://127.0.0.1/")).text());
});
