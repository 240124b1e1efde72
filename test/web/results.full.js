// What the page says of its results, and what it hands over.
import assert from "node:assert/strict";
import { Filter } from "isobloom";
import { fixture } from "../support/fixtures.js";
import { range } from "../support/helpers.js";
import { PRESENT, sample, testAtBothSizes, testPage } from "./site.js";

const fileOf = (keys, options) => Filter.from(keys, { errorRate: 1e-6, ...options }).dump();

testPage("a download's formulas stay text, unless it is as written", "check", async (visitor) => {
  const { page, pick, download } = visitor;
  await visitor.openFilter("opt-outs.ibf", fileOf(["max"]));
  const rows = [
    ["name,=note", "name,'=note"],
    ["ann,=1+1", "ann,'=1+1"],
    ['bo,"=HYPERLINK(""http://a.example"",""x"")"', `bo,"'=HYPERLINK(""http://a.example"",""x"")"`],
    ["@cy, +1+1", "'@cy, '+1+1"],
    ["di,-1+1", "di,'-1+1"],
    ["ed,a;=1+1", "ed,a;'=1+1"],
    ["flo@a-b.example,-1.5", "flo@a-b.example,-1.5"],
    ['gus,"-1,2+A1"', `gus,"'-1,2+A1"`],
    ["-1,2+A1", "'-1,2+A1"],
    ["+15550100,Emma", "+15550100,Emma"],
    ["hal,+1-555-0100", "hal,'+1-555-0100"],
    ...["+15550100", "-", "-5%", "-1.5E-7", '"-1,500"'].map((cell) => Array(2).fill(`io,${cell}`)),
  ];
  const [written, safe] = [0, 1].map((i) => rows.map((row) => `${row[i]}\n`).join(""));
  await pick("#check-list [type=file]", "mail.csv", written);
  await visitor.chooseColumn("#check-list", "name");
  await page.selectOption("#list-choice", "absent");
  await visitor.sees("#list-summary", /^Against opt-outs\.ibf, 15 rows: .* Letter case counts/);
  const { name, bytes } = await download("#list-save");
  assert.deepEqual([name, `${bytes}`], ["mail-absent-opt-outs.csv", safe]);
  assert.equal(`${(await download("#list-save-exact")).bytes}`, written);

  const passwords = Buffer.from("=se\xf1or \n", "latin1");
  await pick("#check-list [type=file]", "passwords.txt", passwords);
  await visitor.setListOptions("#check-list", { raw: true });
  assert.deepEqual((await download("#list-save-exact")).bytes, passwords);
  assert.match(`${(await download("#list-save")).bytes}`, /^'=se/);
});

testPage("the answers for one column are a CSV with its header", "check", async (visitor) => {
  await visitor.pick("#check-list [type=file]", "words.csv", "word\npetal\nqqq\n");
  await visitor.sees("#check-list .problem", "Click the column");
  await visitor.chooseColumn("#check-list", "word");
  const { name, bytes } = await visitor.download("#list-save");
  assert.match(name, /\.csv$/);
  assert.equal(`${bytes}`, "answer,word\npresent,petal\nabsent,qqq\n");
  assert.doesNotMatch(await visitor.text("#list-summary"), /case counts/);
});

testAtBothSizes("nothing answers a list after a failed load", "check", async (visitor) => {
  const { page, drop, sees } = visitor;
  for (const [name, bytes] of [
    ["cut.ibf", fileOf(["petal"]).subarray(0, -1)],
    ["page", "<!doctype html><h1>Not found</h1>"],
    ["empty.ibf", ""],
  ]) {
    await page.click("h1");
    await drop("h1", { [name]: bytes, "list.txt": "petal\nqqq" });
    await sees("#no-filter", `No answers: ${name} cannot be opened`);
    await sees("#check-list .preview", "petal");
    assert.ok(await visitor.isInWindow("#no-filter"));
    assert.equal(await visitor.text("#list-summary"), "");
    assert.ok((await page.isHidden("#list-answers")) && (await page.isHidden("#report-card")));
    await page.click("#open-words");
    await sees("#list-summary", "Against English words, 2 keys");
  }
});

testAtBothSizes("the hint of a better key type stays in view", "check", async (visitor) => {
  const { page, sees } = visitor;
  const { file, bytes, added } = fixture("guava-int64");
  await visitor.openFilter(file, bytes);
  await visitor.pick("#check-list [type=file]", "ids.txt", added.join("\n"));
  await sees("#key-type-finding", "integer, the filter finds 220 of 220");
  assert.ok(await visitor.isInWindow("#key-type-finding"));
  await visitor.enter("#load-form", { keyType: "text" });
  await sees("#list-summary", "220 keys");
  await sees("#key-type-finding", "integer, the filter finds 220 of 220");
  assert.ok(await visitor.isInWindow("#key-type-finding"));
  await page.click("text=Use integer");
  await sees("#list-summary", ", 0 certainly absent");
  assert.equal(await visitor.text("#key-type-finding"), "");
});

testAtBothSizes(
  "a hosts file leads to a static filter that ignores case",
  "build",
  async (visitor) => {
    const { page, sees, download } = visitor;
    const hosts = range(20_000, (i) => `Ads${i}.example`);
    await visitor.pick("#build-list [type=file]", ".hosts", `0.0.0.0 ${hosts.join("\n0.0.0.0 ")}`);
    await visitor.chooseColumn("#build-list", "Column 2");
    const classic = await visitor.build();
    assert.equal(classic.name, "hosts.ibf");
    await sees("#built-code", 'readFilter("hosts.ibf")');
    await sees("#suggestions", "“ads0.example” does not match “Ads0.example”");
    const [, promised] = /(\d+)% smaller/.exec(await visitor.text("#suggestions"));

    await page.click("text=Make it static");
    await sees("#build-report", "Kindstatic");
    await page.click("button:text('Ignore case')");
    await sees("#build-report", "Letter caseignored");
    assert.equal(await visitor.text("#suggestions"), "");
    const { bytes } = await download("#built-save");
    const saved = 100 * (1 - bytes.length / classic.bytes.length);
    assert.ok(Math.abs(saved - promised) < 3, `${promised}% was promised, and ${saved}% saved`);
    assert.ok(
      Filter.load(bytes)
        .hasEach(hosts.map((host) => host.toLowerCase()))
        .every(Boolean),
    );
  },
);

testPage("a report has one size, one notation and one count", "build", async (visitor) => {
  const { page } = visitor;
  await page.setInputFiles("#build-list [type=file]", sample("one-column.csv"));
  await visitor.chooseColumn("#build-list", "Company");
  await visitor.enter("#build-form", { errorRate: "1e-7", capacity: "100" });
  await visitor.build();
  const built = await page.innerText("#built");
  await page.click("#built-check");
  assert.equal(await visitor.answerFor("Crane, Inc."), PRESENT);
  for (const text of [built, await page.innerText("#check-view")]) {
    assert.equal(text.match(/\d+ (bytes|KiB)/g).length, 1, text);
    assert.match(text, /Keys added\s+5\s+Target error\s+0\.00001%\s+Error now\s+under 0\.0000001%/);
    assert.doesNotMatch(text, /\de-\d|about \d/i);
  }
});
