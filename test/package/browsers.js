// The tests of the package that each browser runs.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { pageOf, posting, visit } from "../support/pages.js";
import { assertReport, importing, SCENARIO } from "../support/scenario.js";

const ENTRY = "/node_modules/isobloom/js/dist/index.js";
const STRICT = "default-src 'none'; connect-src 'self'; script-src 'self'";

async function tenThousand(Filter) {
  const filters = Array.from({ length: 10_000 }, (_, i) =>
    Filter.from([`key ${i}`], { capacity: 1000 }),
  );
  const working = filters.filter((filter, i) => filter.has(`key ${i}`));
  const mixedUp = filters.filter((filter, i) => filter.has(`key ${i + 1}`));
  return `${working.length} work, ${mixedUp.length} hold a neighbour's key`;
}

async function refusal(Filter, FilterError) {
  try {
    return `made ${new Filter({ capacity: 1 }).kind}`;
  } catch (error) {
    return `${error instanceof FilterError} ${error.code} ${error.message}`;
  }
}

/** Sends a filter through a message channel and then through IndexedDB. */
async function storeAndFetch(Filter) {
  const settled = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const filter = Filter.from(["ant", "bee"], { errorRate: 1e-6 });
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(filter);
  const { data } = await new Promise((resolve) => {
    port2.onmessage = resolve;
  });
  const opening = indexedDB.open("filters");
  opening.onupgradeneeded = () => opening.result.createObjectStore("filters");
  const store = (await settled(opening)).transaction("filters", "readwrite").objectStore("filters");
  store.put(filter, "insects");
  const copies = [data, await settled(store.get("insects")), JSON.stringify(filter)];
  return copies.map((copy) => Filter.fromJSON(copy).hasEach(["ant", "cow", "bee"])).join(" ");
}

/** The page and a worker each add a key, and find the other's. */
async function shareWithWorker(SharedFilter) {
  const filter = new SharedFilter({ capacity: 1000 });
  filter.add("page");
  const worker = new Worker("sharing-worker.js", { type: "module" });
  worker.postMessage(filter.buffer);
  const { data } = await new Promise((resolve) => {
    worker.onmessage = resolve;
  });
  return `${data} ${filter.hasEach(["worker", "nobody"])} ${filter.snapshot().stats().added}`;
}

const IMPORTING_SHARED = `import { SharedFilter } from "${ENTRY.replace("index", "shared")}";`;

const SCRIPTS = {
  sharing: IMPORTING_SHARED + posting(`(${shareWithWorker})(SharedFilter)`),
  "sharing-worker": `${IMPORTING_SHARED} onmessage = ({ data }) => {
    const filter = SharedFilter.open(data);
    postMessage([filter.has("page"), filter.add("worker")]);
  };`,
  stored: importing(ENTRY) + posting(`(${storeAndFetch})(Filter)`),
  plain: importing(ENTRY) + posting(SCENARIO),
  worker: 'new Worker("plain.js", { type: "module" });',
  refused: importing(ENTRY) + posting(`(${refusal})(Filter, FilterError)`),
  many: importing(ENTRY) + posting(`(${tenThousand})(Filter)`),
};

export function describeBrowser(name, project, open) {
  for (const [script, source] of Object.entries(SCRIPTS)) {
    project.write({ [`${script}.js`]: source, [`${script}.html`]: pageOf(`${script}.js`) });
  }
  const run = (script, policy) =>
    visit(open, project.folder, `${script}.html`, policy && { "content-security-policy": policy });

  describe(name, () => {
    test("from a plain module script, which asks for one file and no more", async () => {
      const { report, requests } = await run("plain");
      assertReport(report);
      assert.deepEqual(requests, ["/plain.html", "/plain.js", ENTRY]);
    });

    test("in a Web Worker", async () => assertReport((await run("worker")).report));

    test("under a strict policy that allows 'wasm-unsafe-eval'", async () => {
      for (const script of ["plain", "worker"]) {
        assertReport((await run(script, `${STRICT} 'wasm-unsafe-eval'`)).report);
      }
    });

    test("under one that does not, it imports, and its first use names the keyword", async () => {
      assert.match((await run("refused", STRICT)).report, /^true NO_WASM .*'wasm-unsafe-eval'/);
    });

    test("a filter survives postMessage, IndexedDB and JSON", async () => {
      assert.equal((await run("stored")).report, "1,0,1 1,0,1 1,0,1");
    });

    test("a SharedFilter works in an isolated page, and says what another lacks", async () => {
      const { report } = await visit(open, project.folder, "sharing.html", {
        "cross-origin-opener-policy": "same-origin",
        "cross-origin-embedder-policy": "require-corp",
      });
      assert.equal(report, "true,true 1,0 2");
      assert.match((await run("sharing")).report, /Cross-Origin-Opener-Policy: same-origin/);
    });

    test("10,000 live filters", async () => {
      assert.equal((await run("many")).report, "10000 work, 0 hold a neighbour's key");
    });
  });
}
