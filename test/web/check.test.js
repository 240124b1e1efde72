import assert from "node:assert/strict";
import { forge } from "../support/files.js";
import { range } from "../support/helpers.js";
import { ABSENT, builtByCommand, FRUIT, PRESENT, testPage, VIEWPORTS, WORD_LIST } from "./site.js";

testPage(
  "tells a first visitor what a filter is, and links to the manual",
  "check",
  async ({ page, sees, answerFor }) => {
    await sees("#intro", /A filter is a small file .* keys, such as/s);
    assert.deepEqual([await answerFor("Hello"), await answerFor("London")], [PRESENT, ABSENT]);
    await sees("#source-note", "lacks names such as London");
    const [manual] = await Promise.all([page.waitForEvent("popup"), page.click("#intro a")]);
    assert.equal(await manual.textContent("h1"), "The web page");
    assert.equal(await manual.title(), "The web page · isobloom");
    await manual.click("text=The whole manual");
    await manual.click("a[href='lists.html']");
    await manual.waitForSelector("h2#the-rules");
    assert.equal(await manual.title(), "Lists and tables · isobloom");
    await manual.setViewportSize(VIEWPORTS.phone);
    const widths = await manual.$$eval("td", (cells) => cells.map((cell) => cell.clientWidth));
    assert.ok(Math.min(...widths) > 150, "a table's column is wider than a word");
    assert.equal(await manual.$eval("html", (html) => html.scrollWidth - html.clientWidth), 0);
  },
);

testPage(
  "opens with the word filter, and answers as keys are typed",
  "check",
  async (visitor, sh) => {
    const { page, sees, text, facts, answerFor } = visitor;
    await sees("#answer", "No key yet");
    for (const [letters, answer] of [
      ["bloom", PRESENT],
      ["qq", ABSENT],
    ]) {
      await page.locator("#key").pressSequentially(letters);
      assert.equal(await text("#answer strong"), answer);
    }
    assert.equal(await answerFor("bloom "), ABSENT);
    await sees("#answer", "The space at its start or end counts");

    const { bits, hashes } = sh.info("$PROJECT/build/web/words.ibf");
    const words = Number(sh.ok(`grep -c . ${WORD_LIST}`)).toLocaleString("en");
    const shown = await facts("#check-report");
    assert.deepEqual(
      [shown.Bits, shown.Hashes, shown["Keys added"]],
      [bits.toLocaleString("en"), `${hashes}`, words],
    );
    await page.setInputFiles("#check-list [type=file]", WORD_LIST);
    await sees("#list-summary", `${words} keys: ${words} probably present, 0 certainly absent.`);
    assert.equal((await visitor.rows("#list-rows")).length, 200);
  },
);

testPage(
  "checks a list by its lines, and gives the chosen ones back",
  "check",
  async (visitor, sh) => {
    const { page, sees, drop, download } = visitor;
    sh.ok(`${FRUIT} -o fruit.ibf`);
    await visitor.openFilter("fruit.ibf", sh.read("fruit.ibf"));
    await page.fill("#check-list textarea", "apple\n\n \t\nkiwi\n pear");
    await sees("#list-summary", "3 keys: 2 probably present, 1 certainly absent.");
    assert.deepEqual(await visitor.rows("#list-rows"), [
      ["1", "apple", "probably present"],
      ["4", "kiwi", "absent"],
      ["5", "pear", "probably present"],
    ]);
    assert.equal(
      `${(await download("#list-save")).bytes}`,
      "present\tapple\nabsent\tkiwi\npresent\t pear\n",
    );

    await drop("#check-list", {
      "saved.txt": Buffer.from("\ufefffig\r\n\r\npear\rlime\r\n", "utf16le"),
    });
    await sees("#list-summary", "3 keys: 1 probably present");
    await page.selectOption("#list-choice", "absent");
    assert.equal(`${(await download("#list-save")).bytes}`, "fig\nlime\n");

    await drop("#check-list", {
      "latin.txt": Buffer.from(`${"pear\n".repeat(9000)}café\n`, "latin1"),
    });
    await sees("#list-problem", /line 9001: invalid UTF-8.*“Encoding”/);
    await visitor.setListOptions("#check-list", { encoding: "windows-1252" });
    await sees("#list-summary", "9,001 keys");
  },
);

testPage("judges health by distinct keys against the capacity", "check", async (visitor, sh) => {
  for (const [keys, size, verdict] of [
    ["true", "-n 10000", "Empty"],
    ["for i in {1..9}; do seq 5000; done", "-n 10000", "Healthy, with room to spare"],
    ["seq 10000", "-n 10000 --kind blocked", "Healthy, at capacity"],
    ["seq 11000", "-n 10000 --kind counting", "Over capacity"],
    ["seq 15000", "-n 10000", "Far over capacity"],
    ["seq 15000", "-n 10", "Full"],
    ["seq 10", "--bits 999 --hashes 3", "Capacity unknown"],
    ["seq 15000", "--kind static", "Healthy, and complete"],
    ["seq 15000", "--kind growing -n 10", "Healthy, with no limit"],
  ]) {
    sh.ok(`${keys} | isobloom build ${size} -o f.ibf`);
    await visitor.openFilter("f.ibf", sh.read("f.ibf"));
    await visitor.sees("#check-report .health strong", new RegExp(`^${verdict}$`));
  }
});

testPage("warns of another system's filter by its error rate", "check", async (visitor, sh) => {
  const { page, openFilter, enter, sees, answerFor } = visitor;
  // With one hash, n keys set 1 - e^(-n/m) of the bits, and that is the error rate.
  for (const [keys, health, tone, answer] of [
    [100, "Capacity unknown", "plain", PRESENT],
    [2000, "High error rate", "warning", "Possibly present"],
    [30_000, "Most keys pass", "bad", "No way to tell"],
  ]) {
    const list = range(keys).join("\n");
    await openFilter("ids", builtByCommand(sh, list, "--to guava --bits 6400 --hashes 1"));
    await enter("#load-form", { keyType: "text" });
    await sees(`#check-report .health[data-tone=${tone}]`, health);
    assert.equal(await answerFor("7"), answer);
    assert.equal(await page.getAttribute("#answer", "data-tone"), tone.replace("plain", "good"));
  }
  await page.fill("#check-list textarea", "7");
  await sees("#list-summary", /1 not ruled out.* pass 99(\.\d)?% of the time/);
});

testPage(
  "shows a static filter's size, and a growing one's layers",
  "check",
  async (visitor, sh) => {
    const { page, openFilter, sees, facts } = visitor;
    const list = range(8192).join("\n");
    await openFilter("f.ibf", builtByCommand(sh, list, "--kind static -p 0.00390625"));
    assert.equal((await facts("#check-report"))["Distinct keys"], "8,192");
    await sees("#check-report .sizes", /The floor8 KiB, 8 bits a key.*A classic filter11\.5 KiB/);
    assert.ok(await page.isHidden("#check-report .picture"));

    await openFilter("f.ibf", builtByCommand(sh, list, "--kind growing -n 100 --window 24h"));
    assert.equal((await facts("#check-report")).Forgets, "after 1 day");
    const { bits, setBits } = sh.info("filter");
    const name = `All ${bits.toLocaleString("en")} bits, with ${setBits.toLocaleString("en")} set`;
    await page.getByRole("img", { name }).waitFor();
    await sees("#check-report .picture", "Its layers lie oldest first");
  },
);

/** Which squares of the picture, in rows of 64, have the colour of a set bit. */
const colouredSquares = (page) =>
  page.$eval("#check-report .bits", (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const step = canvas.width / 64;
    const centre = (cell) => step * (Math.floor(cell) + 0.5);
    return Array.from({ length: 2048 }, (_, i) => i).filter((i) => {
      const at = 4 * (centre(i / 64) * canvas.width + centre(i % 64));
      return data[at + 2] - data[at] > 60;
    });
  });

testPage(
  "draws each position where it belongs, in any part of a filter",
  "check",
  async (visitor) => {
    const { page, openFilter, sees } = visitor;
    // Parts of 6,144 positions, the last of which starts at 8,994,816.
    const bits = 8_995_001;
    const set = [0, 9, 2047, 2048, 6144 + 70, 8_994_816 + 3, bits - 1];
    for (const [kind, unit] of [
      [1, "bit"],
      [2, "counter"],
    ]) {
      const payload = Buffer.alloc(kind === 1 ? Math.ceil(bits / 8) : bits);
      for (const at of set) payload[kind === 1 ? at >> 3 : at] |= 1 << (at & 7);
      await openFilter("f.ibf", forge({ kind, bits: BigInt(bits), payload }));
      await page.getByRole("img", { name: `All 8,995,001 ${unit}s, with 7 set` }).waitFor();
      for (const [key, positions, squares] of [
        ["Home", "0 to 2,047", [0, 9, 2047]],
        ["ArrowRight", "6,144 to 8,191", [70]],
        ["End", "8,994,816 to 8,995,000", [3, 184]],
      ]) {
        await page.press("#check-report [type=range]", key);
        await sees("#check-report .picture figcaption", `each ${unit} from ${positions},`);
        assert.deepEqual(await colouredSquares(page), squares);
      }
    }
    await openFilter("one.ibf", forge({ bits: 1n, payload: [1] }));
    await page.getByRole("img", { name: "1 bit, with 1 set" }).waitFor();
  },
);

testPage("keys and file names stay text", "check", async (visitor, sh) => {
  const { page, drop, sees, answerFor } = visitor;
  const markup = "<img src=x><i>&amp";
  sh.ok("isobloom build -p 1e-6 -o f.ibf", markup);
  await visitor.openFilter(markup, sh.read("f.ibf"));
  assert.equal(await answerFor(markup), PRESENT);
  await drop("#check-list", { [markup]: `${markup}\n${markup}` });
  await page.click("#check-list summary");
  for (const place of [
    "#source-name",
    "#check-list .held .name",
    "#check-list .preview",
    "#check-list .picker",
    "#list-rows",
  ]) {
    await sees(place, markup);
  }
  await page.click("nav >> text=Build");
  await drop("h1", { [markup]: markup });
  await sees("#build-list .held", markup);
  await visitor.build();
  await sees("#built-name", "&amp.ibf");
  await sees("#built-code", "&amp.ibf");
  await visitor.enter("#build-form", { capacity: markup });
  await page.keyboard.press("Enter");
  await sees("#build-problem", markup);
  assert.equal(await page.locator("main :is(img, i)").count(), 0);
});
