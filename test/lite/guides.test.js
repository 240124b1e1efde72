// The code of docs/lite.md and docs/breached-passwords.md.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { plan } from "isobloom";
import { launchChromium } from "../support/browser.js";
import { scratchFor } from "../support/command.js";
import { keysOf, range } from "../support/helpers.js";
import { examplesOf, readPage, withAssertions } from "../support/manual.js";
import { serve } from "../support/server.js";
import { startHost } from "./host.js";
import { offsetsOf } from "./samples.js";

const HOST = "https://static.example.com";

const inGuide = (language) => examplesOf("docs/breached-passwords.md", language);
const [[SAMPLE], [NIGHTLY], [SERVICE, SCRIPT], [PAGE]] = ["text", "sh", "js", "html"].map(inGuide);

const sha1 = (password) => createHash("sha1").update(password).digest();

function userFolder(t) {
  const scratch = scratchFor(t);
  scratch.linkPackage();
  return scratch;
}

/** The guide's own lines, which stand for "password" and "123456", and others in their form. */
function listOf(passwords) {
  const lines = passwords.map((each) => `${sha1(each).toString("hex").toUpperCase()}:3\r\n`);
  return gzipSync(SAMPLE + lines.join(""));
}

const PASSWORDS = [" pässwörd ", ...keysOf("secret ", 20_000)];
const SMALL_NIGHTLY = NIGHTLY.replace(/--min-keys \d+/, "--min-keys 20000");

function buildNightly({ write, ok }, passwords = PASSWORDS) {
  write("breached.txt.gz", listOf(passwords));
  ok(SMALL_NIGHTLY);
}

test("the examples of docs/lite.md give what they say", async (t) => {
  const { ok, read, write, start } = userFolder(t);
  ok(examplesOf("docs/lite.md", "sh")[0]);
  const { origin } = await startHost(t, { "words.ibf": read("words.ibf") });
  const examples = examplesOf("docs/lite.md", "js");
  assert.equal(examples.length, 3);
  for (const code of examples) {
    write("example.mjs", withAssertions(code).replace(HOST, origin));
    const ended = await start(`${process.execPath} example.mjs`).ended;
    assert.deepEqual(ended, { status: 0, signal: null, stderr: "" });
  }
});

test("the guide's figures follow from the size of a billion keys", () => {
  const { byteLength } = plan({ kind: "static", capacity: 1e9, errorRate: 0.001 });
  const shards = byteLength / 8192;
  const about = (figure, digits = 2) => Number(figure.toPrecision(digits)).toLocaleString("en");
  const guide = readPage("docs/breached-passwords.md");
  for (const words of [
    `it takes ${about(byteLength / 1e9)} GB`,
    `about ${about(shards, 3)} shards`,
    `makes ${about(Math.log2(shards))} bits`,
    `holds about ${about(1e9 / shards)} of`,
  ]) {
    assert.ok(guide.includes(words), words);
  }
});

test("a short list or a broken download leaves yesterday's filter", (t) => {
  const scratch = userFolder(t);
  const { read, refused, write } = scratch;
  buildNightly(scratch);
  const yesterday = read("breached.ibf");
  const today = listOf(keysOf("new ", 40_000));
  write("breached.txt.gz", today);
  refused(NIGHTLY, /min-keys/);
  write("breached.txt.gz", today.subarray(0, -100));
  refused(SMALL_NIGHTLY, /gzip/);
  assert.deepEqual(read("breached.ibf"), yesterday);
});

test("the service's workers answer, move to the next night's filter, and report damage", async (t) => {
  const scratch = userFolder(t);
  buildNightly(scratch);
  scratch.write("service.mjs", SERVICE);
  const service = scratch.start(`env PORT=0 ${process.execPath} service.mjs`);
  const ports = await Promise.all(range(4, async () => /\d+/.exec(await service.nextLine())[0]));
  async function ask(body) {
    const response = await fetch(`http://127.0.0.1:${ports[0]}/`, { method: "POST", body });
    return response.ok ? response.json() : response.status;
  }
  const askAll = () =>
    Promise.all(["password", "123456", " pässwörd ", "pässwörd", "new 1"].map(ask));

  assert.deepEqual(await askAll(), [true, true, true, false, false]);
  buildNightly(scratch, keysOf("new ", 30_000));
  assert.deepEqual(await askAll(), [true, true, false, false, true]);

  const file = scratch.read("breached.ibf");
  file[offsetsOf(file, [sha1("password")])[0] + 50] ^= 1;
  scratch.write("breached.ibf", file);
  assert.equal(await ask("password"), 503);
});

test("the form refuses a breached password, and tells the host only a range", async (t) => {
  const scratch = userFolder(t);
  buildNightly(scratch);
  const file = scratch.read("breached.ibf");
  const host = await startHost(t, { "breached.ibf": file });
  scratch.write("index.html", PAGE);
  const bundling = "$PROJECT/node_modules/.bin/esbuild --bundle --format=esm > sign-up.js";
  scratch.ok(bundling, SCRIPT.replace(HOST, host.origin));
  const echo = async (request, response) => response.end(`Welcome: ${await text(request)}`);
  const site = await serve(scratch.folder, {
    headers: { "content-security-policy": "script-src 'self'" },
    routes: { "/sign-up": echo },
  });
  t.after(site.close);
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  async function signUp(password, outcome) {
    await page.goto(site.url);
    await page.getByLabel("Password").fill(password);
    await page.getByRole("button").click();
    await page.getByText(outcome).waitFor();
  }

  await signUp(" pässwörd ", "Please choose another");
  assert.ok(!site.requests.includes("/sign-up"));
  const asked = host.requests.map(({ url, headers }) => `${url} ${/\d+/.exec(headers.range)}`);
  assert.deepEqual(asked, [
    "/breached.ibf 0",
    `/breached.ibf ${offsetsOf(file, [sha1(" pässwörd ")])}`,
  ]);

  await signUp("unheard-of", "Welcome: password=unheard-of");
  delete host.files["breached.ibf"];
  await signUp("123456", "Welcome: password=123456");
});
