// Runs the programs of docs/block-list.md as they are printed.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { plan } from "isobloom";
import { launchChromium } from "../support/browser.js";
import { readFixture } from "../support/fixtures.js";
import { range } from "../support/helpers.js";
import { examplesOf, readPage } from "../support/manual.js";
import { Project } from "../support/project.js";
import { serve } from "../support/server.js";

const GUIDE = "docs/block-list.md";
const recipe = (language) => examplesOf(GUIDE, language)[0];
const project = new Project();
project.write({ "service.mjs": examplesOf(GUIDE, "js")[1], "index.html": recipe("html") });

function publish(keys) {
  const others = range(8000, (i) => `spam${i}.example`);
  project.write({ "domains.txt": [...keys, ...others].join("\n") });
  project.shell(recipe("sh"));
  return readFileSync(project.path("blocklist.ibf"));
}

/** Its format is recognised, and has no checksum. */
const UNCHECKED = readFixture("libbloom-string.bloom");

function lineReader(stream) {
  const lines = createInterface(stream)[Symbol.asyncIterator]();
  return async () => (await lines.next()).value;
}

test("the service reloads its filter, and keeps the old one if the new is damaged", async (t) => {
  publish(["old.example", "what?.example"]);
  const env = { ...process.env, PORT: "0" };
  const service = spawn(process.execPath, ["service.mjs"], { cwd: project.folder, env });
  t.after(() => service.kill());
  const [logged, warned] = [service.stdout, service.stderr].map(lineReader);
  const [url] = (await logged()).match(/http:\S+/);
  const ask = async (key) => (await fetch(`${url}?key=${key}`)).json();
  const answers = async () => [await ask("old.example"), await ask("new.example")];
  assert.deepEqual(await answers(), [true, false]);
  assert.equal((await fetch(url)).status, 400);
  assert.equal(await ask("what?.example"), true);

  const file = publish(["new.example"]);
  service.kill("SIGHUP");
  assert.match(await logged(), /^Reloaded/);
  assert.deepEqual(await answers(), [false, true]);

  for (const refused of [file.subarray(0, -1), UNCHECKED]) {
    project.write({ "blocklist.ibf": refused });
    service.kill("SIGHUP");
    assert.match(await warned(), /^Kept the old filter/);
    assert.deepEqual(await answers(), [false, true]);
  }
});

test("the page checks what is typed, and says when it has no filter", async (t) => {
  const file = publish(["bad.example"]);
  const [browser, server] = await Promise.all([launchChromium(), serve(project.folder)]);
  t.after(() => Promise.all([browser.close(), server.close()]));
  const tab = await browser.newPage();
  await tab.goto(server.url);
  const answer = async (key) => {
    await tab.getByLabel("Domain").fill(key);
    return tab.getByRole("status").textContent();
  };
  assert.equal(await answer(" Bad.Example"), "Probably listed");
  assert.equal(await answer("good.example"), "Not listed");

  for (const refused of [file.subarray(0, -1), UNCHECKED]) {
    project.write({ "blocklist.ibf": refused });
    await tab.reload();
    await tab.getByText(/^The list did not load/).waitFor();
    assert.ok(await tab.getByLabel("Domain").isDisabled());
  }
});

test("a list that broke off leaves the old filter", () => {
  const old = publish(["old.example"]);
  project.write({ "domains.txt": range(4000, (i) => `spam${i}.example`).join("\n") });
  assert.throws(() => project.shell(recipe("sh")), /min-keys/);
  assert.deepEqual(readFileSync(project.path("blocklist.ibf")), old);
});

test("the sizes and the odds that the guide gives are right", () => {
  const page = readPage(GUIDE);
  const kilobytes = (errorRate) =>
    Math.round(plan({ kind: "static", capacity: 8000, errorRate }).byteLength / 1000);
  assert.ok(page.includes(`takes ${kilobytes(1e-6)} KB in place of ${kilobytes(0.01)} KB`));
  const inThree = ["no", "one", "two", "three"][Math.round(3 * (1 - 0.99 ** 100))];
  assert.ok(page.includes(`${inThree} such filters in three`));
});
