// The tests for each browser. A page, or its worker, posts its own report.
import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { assertReport, importing, SCENARIO } from "./scenario.js";
import { serve } from "./server.js";

const ENTRY = "/node_modules/isobloom/js/dist/index.js";
const STRICT = "default-src 'none'; connect-src 'self'; script-src 'self'";

export const pageOf = (script) =>
  `<!doctype html><meta charset="utf-8"><script type="module" src="${script}"></script>`;

/** A statement that posts what a promise comes to. */
export const posting = (promise) =>
  `${promise}.catch(String).then((body) => fetch("/report", { method: "POST", body }));`;

/**
 * Serves a folder and opens a page of it with `open(url)`, which gives something to `close`.
 * Gives the page's report, and the paths that it asked for on the way.
 */
export async function visit(open, folder, page, headers) {
  const routes = {};
  const reported = new Promise((resolve, reject) => {
    setTimeout(reject, 120_000, new Error(`${page} sent no report`)).unref();
    routes["/report"] = async (request, response) => {
      resolve(await text(request));
      response.end();
    };
  });
  const server = await serve(folder, { headers, routes });
  let tab;
  try {
    tab = await open(`${server.url}/${page}`);
    const report = await reported;
    const requests = server.requests.filter((path) => !/^\/(report|favicon.ico)$/.test(path));
    return { report, requests };
  } finally {
    await tab?.close();
    server.close();
  }
}

/** The `open` of a Playwright browser. */
export const tabsOf = (browser) => async (url) => {
  const page = await browser.newPage();
  await page.goto(url, { waitUntil: "commit" });
  return page;
};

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

const SCRIPTS = {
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
    test("from a plain module script, which asks for two files and no more", async () => {
      const { report, requests } = await run("plain");
      assertReport(report);
      const files = [ENTRY, ENTRY.replace("index", "internal")];
      assert.deepEqual(requests, ["/plain.html", "/plain.js", ...files]);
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

    test("10,000 live filters", async () => {
      assert.equal((await run("many")).report, "10000 work, 0 hold a neighbour's key");
    });
  });
}
