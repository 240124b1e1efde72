import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "../support/browser.js";
import { keysOf } from "../support/helpers.js";
import { pageOf, posting, tabsOf, visit } from "../support/pages.js";
import { Project } from "../support/project.js";
import { sendRange, startHost } from "./host.js";
import { buildStatic, hugeFilter, keyForEachShard } from "./samples.js";
import { describeLiteIn } from "./scenario.js";

const browser = await launchChromium();
after(() => browser.close());

describeLiteIn("Chromium", tabsOf(browser));

const KEYS = keysOf("key ", 60_000);
const FILE = buildStatic(KEYS);
const APART = keyForEachShard(FILE, KEYS.slice(0, 500)).map(({ key }) => key);
/** With these, Chromium's cache keeps ranges, as it does for a real host. */
const cacheable = (etag) => ({ etag: `"${etag}"`, "cache-control": "max-age=600" });

const project = new Project();

/** What `ask(filter, keys)` comes to in a page that has opened `file`. */
async function inPage(t, file, ask, keys) {
  const { origin } = await startHost(t, { file });
  const asking = `open("${origin}/file").then((filter) => (${ask})(filter, ${JSON.stringify(keys)}))`;
  project.write({
    "page.js": `import { open } from "/node_modules/isobloom/js/dist/lite.js";${posting(asking)}`,
    "page.html": pageOf("page.js"),
  });
  return (await visit(tabsOf(browser), project.folder, "page.html")).report;
}

const countPresent = async ({ has }, keys) =>
  (await Promise.all(keys.map(has))).filter(Boolean).length;

test("ranges of one file are fetched in parallel", async (t) => {
  const held = [];
  // No shard is sent until all four are asked for.
  function host(request, response) {
    held.push(() => sendRange(FILE, request, response, cacheable(1)));
    if (request.headers.range === "bytes=0-87" || held.length === 4) {
      for (const send of held.splice(0)) send();
    }
  }
  assert.equal(await inPage(t, host, countPresent, APART.slice(0, 4)), "4");
});

test("a file that was replaced is CORRUPT, on a host that honours If-Range", async (t) => {
  const other = buildStatic(keysOf("other ", KEYS.length));
  function host(request, response) {
    const { range, "if-range": known } = request.headers;
    if (range === "bytes=0-87") sendRange(FILE, request, response, cacheable(1));
    else if (known) response.writeHead(200, cacheable(2)).end(other);
    else sendRange(other, request, response, cacheable(2));
  }
  const codeOf = ({ has }, [key]) => has(key).catch((error) => error.code);
  assert.equal(await inPage(t, host, codeOf, APART.slice(1)), "CORRUPT");
});

test("2,000 lookups at once, each in a shard of its own, all get an answer", async (t) => {
  const keys = keysOf("absent ", 2000);
  const { length, parts } = hugeFilter(2 ** 40, keys);
  const file = { length, subarray: (start) => parts.get(start) };
  const countAnswers = async ({ has }, all) => (await Promise.all(all.map(has))).length;
  assert.equal(await inPage(t, file, countAnswers, keys), "2000");
});
