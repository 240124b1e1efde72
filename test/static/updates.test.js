// The exact filter and the daily updates of docs/block-list.md, run as they are printed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Filter } from "isobloom";
import { launchChromium } from "../support/browser.js";
import { scratchFor } from "../support/command.js";
import { range, sum } from "../support/helpers.js";
import { examplesOf } from "../support/manual.js";
import { serve } from "../support/server.js";

const [[, , FROM_HOSTS, NIGHTLY], [, , LOADER], [PAGE]] = ["sh", "js", "html"].map((language) =>
  examplesOf("docs/block-list.md", language),
);

const domains = (name, count, first = 0) => range(count, (at) => `${name}${first + at}.example`);

async function site(t) {
  const scratch = scratchFor(t);
  scratch.linkPackage();
  scratch.write("blocklist.mjs", LOADER);
  const server = await serve(scratch.folder);
  t.after(server.close);
  const { loadBlocklist } = await import(pathToFileURL(scratch.path("blocklist.mjs")));
  return {
    ...scratch,
    url: server.url,
    load: () => loadBlocklist(new URL("public", server.url).href),
    night(listed, top, script = NIGHTLY) {
      scratch.write("domains.txt", listed.join("\n"));
      scratch.write("top.txt", top.join("\n"));
      scratch.ok(script);
      return JSON.parse(scratch.read("public/current.json"));
    },
  };
}

test("from a hosts file and the top sites to a page that blocks only those that are listed", async (t) => {
  const { write, ok, read, url } = await site(t);
  const top = domains("top", 20_000);
  const lines = domains("ads", 8000).map((name) => `0.0.0.0 ${name} www.${name} # seen`);
  write("hosts", ["# A list", `0.0.0.0\t${top[7]}`, ...lines].join("\r\n"));
  write("top.csv", top.map((name, at) => `${at + 1},${name}\r\n`).join(""));
  // At this rate a plain filter blocks some of the top sites.
  const script = FROM_HOSTS.replace("npx ", "").replace("1e-6", "0.01");
  function blockedSites() {
    const filter = Filter.load(read("blocklist.ibf"));
    return top.filter((name) => filter.has(name));
  }
  ok(script.replace("--exact-for top.txt", ""));
  const wronged = blockedSites().filter((name) => name !== top[7]);
  assert.ok(wronged.length > 100);
  ok(script);
  assert.deepEqual(blockedSites(), [top[7]]);

  write("index.html", PAGE);
  const browser = await launchChromium();
  t.after(() => browser.close());
  const tab = await browser.newPage();
  await tab.goto(url);
  for (const [name, answer] of [
    [wronged[0], "Not listed"],
    [top[7], "Probably listed"],
    ["www.ads9.example", "Probably listed"],
  ]) {
    await tab.getByLabel("Domain").fill(name);
    assert.equal(await tab.getByRole("status").textContent(), answer);
  }
});

test("over 30 days of keys that leave and come back, no listed key is absent", async (t) => {
  const { night, load, ok, read, write } = await site(t);
  const all = domains("site", 9000);
  // A high rate brings out each way in which a false positive could hide a key or block a top site.
  const script = NIGHTLY.replaceAll("1e-6", "0.05");
  const bases = new Set();
  let stale;
  for (const day of range(30)) {
    // Each key is away for some days, again and again. Some change their case, or lose a second spelling.
    const isListed = (at) => (day + at) % (7 + (at % 23)) > at % 3 || at % 2 === 0;
    const listed = all.filter((_, at) => isListed(at));
    const spelled = listed.map((name, at) => (at % 50 === day ? name.toUpperCase() : name));
    const twins = day % 20 === 0 ? listed.slice(0, 300).map((name) => name.toUpperCase()) : [];
    const top = [...domains("top", 500, 100 * day), ...all.slice(0, 200)];
    if (day === 20) ok("rm base.ibf");
    bases.add(night([...spelled, ...twins], top, script)[0]);

    const isBlocked = await load();
    assert.deepEqual(
      listed.filter((name) => !isBlocked(name)),
      [],
      `day ${day}`,
    );
    assert.deepEqual(
      top.filter(isBlocked),
      all.slice(0, 200).filter((_, at) => isListed(at)),
      `day ${day}`,
    );
    if (day === 10) stale = { manifest: read("public/current.json"), listed };
  }
  assert.equal(bases.size, 2);

  write("public/current.json", stale.manifest);
  assert.ok(stale.listed.every(await load()), "a stale manifest gives its own night's list");
  ok(`rm public/${JSON.parse(stale.manifest)[0]}`);
  await assert.rejects(load(), /status 404/);
});

test("a change of 1% in 300,000 domains takes under 10 KB, and a short list publishes nothing", async (t) => {
  const { night, read, load } = await site(t);
  const top = domains("top", 1000);
  const [base] = night(domains("site", 300_000), top);
  const names = night(domains("site", 300_000, 1500), top);
  const [baseBytes, ...updates] = names.map((name) => read(`public/${name}`).length);
  t.diagnostic(`the base has ${baseBytes} bytes, and the update ${updates.join(" + ")}`);
  assert.equal(names[0], base);
  assert.ok(Math.abs(baseBytes - 760_000) < 5000 && sum(updates) < 10_000);
  const isBlocked = await load();
  assert.ok(
    !domains("site", 1500).some(isBlocked) && domains("site", 3000, 298_500).every(isBlocked),
  );

  assert.throws(() => night(domains("site", 6000), top), /min-keys/);
  assert.deepEqual(JSON.parse(read("public/current.json")), names);
});

test("a program that fails, or an empty list of top sites, publishes nothing", async (t) => {
  const { night, read } = await site(t);
  const top = domains("top", 10);
  const names = night(domains("site", 7000), top);
  const listed = domains("site", 7001);
  for (const program of ["sha256sum", "cp", "mv", "mkdir"]) {
    assert.throws(() => night(listed, top, `${program}() { return 127; }\n${NIGHTLY}`));
  }
  assert.throws(() => night(listed, []));
  assert.deepEqual(JSON.parse(read("public/current.json")), names);
});
