import assert from "node:assert/strict";
import { assertSameBytes } from "../support/helpers.js";
import { testPage } from "./site.js";

const PATIENT = { timeout: 300_000 };

/** A page that freezes runs no timer for most of `work`, however fast the machine is. */
async function assertResponsive(t, page, work) {
  await page.evaluate(() => {
    const start = performance.now();
    let [last, longest] = [start, 0];
    function tick() {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }
    const timer = setInterval(tick, 10);
    window.stopWatching = () => {
      clearInterval(timer);
      tick();
      return [longest, last - start].map(Math.round);
    };
  });
  await work();
  const [longest, whole] = await page.evaluate(() => window.stopWatching());
  const finding = `the longest stall was ${longest} ms of ${whole}`;
  t.diagnostic(finding);
  assert.ok(longest < whole / 2, finding);
}

async function buildTenMillion({ page, sees, download, answerFor }, sh, t) {
  sh.ok("seq 10000000 | sed 's/.*/user&@example.com\\r/' > users.txt");
  sh.ok("isobloom build users.txt -o users.ibf");
  await page.setInputFiles("#build-list [type=file]", sh.path("users.txt"));
  await page.click("#build-start");
  await page.waitForFunction(() => document.querySelector("#build-progress").value > 0.05);
  await page.click("#build-cancel");
  await sees("#build-status", "Cancelled.");

  await assertResponsive(t, page, async () => {
    await page.click("#build-start");
    await page.click("nav >> text=Check");
    assert.equal(await answerFor("bloom"), "Probably present");
    await page.goBack();
    await sees("#build-status", "Reading the keys");
    await sees("#build-status", "Built from 10,000,000 keys.");
  });
  assertSameBytes((await download("#built-save")).bytes, sh.read("users.ibf"));
}

async function saveThreeMillion({ page, sees, download }, sh, t) {
  sh.ok("seq 3000000 | sed 's/.*/user&@example.com/' > users.txt");
  await page.setInputFiles("#check-list [type=file]", sh.path("users.txt"));
  await sees("#list-summary", "3,000,000 keys");
  await assertResponsive(t, page, async () => {
    const saved = download("#list-save");
    // A page that is frozen while it writes is never seen halfway.
    await page.waitForFunction(() => {
      const { hidden, value } = document.querySelector("#save-progress");
      return !hidden && value > 0.1 && value < 0.9;
    });
    sh.write("answers.txt", (await saved).bytes);
  });
  sh.ok("cut -f 2 answers.txt | cmp - users.txt");
}

async function openFiveGiB({ page, answerFor }, sh, t) {
  const bits = 40 * 2 ** 30 + 5;
  sh.ok(`seq 10000 | isobloom build --bits ${bits} --hashes 4 -o huge.ibf`);
  const [all, set] = [bits, sh.info("huge.ibf").setBits].map((n) => n.toLocaleString("en"));
  await assertResponsive(t, page, async () => {
    await page.setInputFiles("#filter-file", sh.path("huge.ibf"));
    await page.getByRole("img", { name: `All ${all} bits, with ${set} set` }).waitFor();
  });
  assert.equal(await answerFor("10000"), "Probably present");
  assert.equal(await answerFor("10001"), "Certainly absent");
}

testPage("stays responsive on ten million lines, and cancels", "build", buildTenMillion, PATIENT);
testPage("saves three million answers", "check", saveThreeMillion, PATIENT);
testPage("opens and draws a filter of 5 GiB", "check", openFiveGiB, PATIENT);
