// The main paths again, in Firefox.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launchFirefox } from "../support/browser.js";
import { fixture } from "../support/fixtures.js";
import { scratchFolder } from "../support/folder.js";
import { assertSameBytes } from "../support/helpers.js";
import { ABSENT, builtByCommand, PRESENT, sheet, testPage } from "./site.js";

const downloadsPath = scratchFolder();
const launch = () => launchFirefox({ downloadsPath });

/** Playwright does not tell of a download that is no navigation, so this watches the folder. */
async function takeDownload() {
  for (let tries = 0; tries < 600; tries++, await setTimeout(50)) {
    // Until the download is whole, there is an empty file and a ".part" beside it.
    const [name, other] = readdirSync(downloadsPath);
    if (!name || other || name.endsWith(".part")) continue;
    const path = join(downloadsPath, name);
    if (!statSync(path, { throwIfNoEntry: false })?.size) continue;
    const bytes = readFileSync(path);
    rmSync(path);
    return { name, bytes };
  }
  assert.fail("nothing was downloaded");
}

function testInFirefox(name, tool, body) {
  const run = (visitor, sh) => {
    visitor.download = (button) => visitor.page.click(button).then(takeDownload);
    return body(visitor, sh);
  };
  testPage(`Firefox ${name}`, tool, run, { launch });
}

testInFirefox("checks keys and lists, against any filter", "check", async (visitor, sh) => {
  const { page, sees, answerFor } = visitor;
  assert.deepEqual([await answerFor("Hello"), await answerFor("bloomqq")], [PRESENT, ABSENT]);
  await sees("#check-report .picture figcaption", "A square for each bit");

  const { bytes, added } = fixture("guava-int64");
  sh.write("ids.bin", bytes);
  sh.write("ids.gz", gzipSync(added.join("\n")));
  await page.setInputFiles("#filter-file", sh.path("ids.bin"));
  await page.setInputFiles("#check-list [type=file]", sh.path("ids.gz"));
  await page.click("text=Use integer");
  await sees("#list-summary", /220 keys: 220 \w+ present/);

  // A browser that stopped after the first would lose keys in silence.
  sh.ok("cat ids.gz ids.gz > joined.gz");
  await page.setInputFiles("#check-list [type=file]", sh.path("joined.gz"));
  await sees("#check-list .problem", "several joined together");
});

testInFirefox("builds from sheets, and gives their rows back", "build", async (visitor, sh) => {
  const { page, enter, chooseColumn, build, download, sees } = visitor;
  const sheets = ["semicolon-quoted.csv", "comma.csv"].map(sheet);
  await page.setInputFiles("#build-list [type=file]", sheets);
  await chooseColumn("#build-list", "Email");
  const addresses = "jo.doe@example.com\nmax@example.com\nélodie@example.org\n".repeat(2);
  for (const kind of ["classic", "growing", "static"]) {
    await enter("#build-form", { kind, ignoreCase: true });
    assertSameBytes(
      (await build()).bytes,
      builtByCommand(sh, addresses, `-i --kind ${kind}`),
      kind,
    );
  }

  await page.click("#built-check");
  await page.setInputFiles("#check-list [type=file]", sheet("comma.csv"));
  await chooseColumn("#check-list", "Email");
  await sees("#list-summary", "4 rows: 3 probably present, 1 certainly absent.");
  await page.selectOption("#list-choice", "absent");
  assert.equal(`${(await download("#list-save")).bytes}`, "id,name,Email,note\n4,No address,,\n");
});

testInFirefox("plans", "plan", async ({ page, enter, sees }) => {
  await page.check("[name=change][value=add]");
  await enter("#plan-form", { capacity: "1 million", errorRate: "1%" });
  await sees(".kind:has(:checked)", /classic1\.14 MiB/);
  assert.ok(await page.isVisible("#plot canvas"));
});
