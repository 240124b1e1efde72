// Opening filters: other systems' files, hex, and files that are no filter.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { Filter } from "../../js/dist/index.js";
import { withBitFlipped } from "../support/files.js";
import { FIXTURES, fixture, JSON_FIXTURES, readFixture } from "../support/fixtures.js";
import { ABSENT, FRUIT, PRESENT, testPage } from "./site.js";

/** The page must answer as the system that wrote the filter did. */
async function assertAnswers({ pick, sees, rows }, { probes, answers }, label) {
  const lines = probes.map((key, i) => ({ key, present: answers[i] === "1" }));
  const plain = lines.filter(({ key }) => /^[\w-]{1,99}$/.test(key)).slice(0, 200);
  assert.equal(new Set(plain.map(({ present }) => present)).size, 2, label);
  await pick("#check-list [type=file]", "probes", plain.map(({ key }) => key).join("\n"));
  await sees("#list-summary", `${plain.length} keys`);
  const shown = (await rows("#list-rows")).map(([, key, answer]) => ({
    key,
    present: answer !== "absent",
  }));
  assert.deepEqual(shown, plain, label);
}

testPage("knows each system's file, and gives that system's answers", "check", async (visitor) => {
  const { page, sees, openFilter, enter } = visitor;
  const files = [
    "guava-int64",
    "jennifer-union",
    "libbloom-bytes",
    "meziantou-counting",
    "parquet-arrow",
    "spark-v2-int64-seed",
    "bits-and-blooms-string",
    "dcso-string",
  ].map(fixture);
  const formatsOf = (entries) => new Set(entries.map(({ format }) => format));
  assert.deepEqual(formatsOf(files), formatsOf(FIXTURES));
  for (const entry of files) {
    const { file, bytes, keyType, scheme } = entry;
    await openFilter(file, bytes);
    assert.equal(await visitor.text("#load-problem"), "", file);
    if (await page.isVisible("#key-type-note")) await enter("#load-form", { keyType });
    await sees("#check-report", new RegExp(`Key type${keyType}.*Scheme${scheme}(Seed|\\s)`));
    await assertAnswers(visitor, entry, file);
  }
});

testPage("opens a filter that was saved as JSON", "check", async ({ openFilter, answerFor }) => {
  await openFilter("saved.json", JSON.stringify(Filter.from(["quince"], { errorRate: 1e-6 })));
  assert.deepEqual([await answerFor("quince"), await answerFor("pear")], [PRESENT, ABSENT]);
});

testPage("opens the JSON that npm's filters save", "check", async (visitor) => {
  for (const name of ["bloom-filters", "bloomfilter"]) {
    const entry = JSON_FIXTURES.find(({ scheme }) => scheme === name);
    const { saved } = entry;
    await visitor.openFilter("saved.json", saved.length ? saved : JSON.stringify(saved));
    await visitor.sees("#check-report", new RegExp(`Scheme${name}(Seed|\\s)`));
    await assertAnswers(visitor, entry, name);
  }
});

testPage(
  "answers nothing until the key type is chosen, and suggests it",
  "check",
  async (visitor) => {
    const { page, openFilter, sees, answerFor } = visitor;
    const { file, bytes, added } = fixture("guava-int64");
    await openFilter(file, bytes);
    assert.equal(await page.inputValue("#load-form [name=format]"), "guava");
    assert.equal(await answerFor(added[0]), "No answer yet");
    await page.fill("#key", "");
    await page.fill("#check-list textarea", added.join("\n"));
    await sees("#key-type-finding", "integer, the filter finds 220 of 220");
    assert.ok(await page.isHidden("#list-answers"));
    assert.equal(await visitor.text("#list-summary"), "");

    await page.click("text=Use integer");
    await sees("#list-summary", /220 keys: 220 \w+ present, 0 certainly absent/);
    assert.equal(await answerFor("1.5"), "Not a key of this filter's type");
  },
);

testPage(
  "reads hex from a file or a paste, and raw bits with their shape",
  "check",
  async (visitor, sh) => {
    const { page, openFilter, enter, sees, answerFor } = visitor;
    const hex = sh.ok(`${FRUIT} --hex -o -`);
    for (const bytes of [
      `\ufeff0x${hex.toUpperCase().replace(/.{32}/g, "$&\r\n")}`,
      gzipSync(hex),
    ]) {
      await openFilter("fruit.txt", bytes);
      assert.deepEqual([await answerFor("pear"), await answerFor("bloom")], [PRESENT, ABSENT]);
    }

    const pasteHex = async (text) => {
      await page.fill("#hex-form textarea", text);
      await page.click("text=Load hex");
    };
    await page.click("#show-hex");
    await pasteHex(`${hex.slice(0, 32)}\n${hex.slice(32, 36)}O${hex.slice(37)}`);
    await sees("#load-problem", "Character 5 of line 2 is not a hex digit");

    // The textbook filter of "ant" and "bee".
    const payload = "0221000000111000";
    for (const open of [
      () => pasteHex(payload),
      () => openFilter("bits", Buffer.from(payload, "hex")),
    ]) {
      await open();
      await sees("#load-problem", "choose its format");
      await enter("#load-form", { format: "raw", keyType: "text" });
      await sees("#load-problem", /“Scheme”, “Bits” and “Hashes”/);
      await enter("#load-form", { scheme: "murmur3", bits: "58", hashes: "3" });
      await sees("#check-report", "Schememurmur3");
      assert.deepEqual([await answerFor("ant"), await answerFor("cow")], [PRESENT, ABSENT]);
    }
  },
);

testPage("says what a refused file is, and answers nothing", "check", async (visitor, sh) => {
  const { page, openFilter, sees, answerFor } = visitor;
  sh.ok(`${FRUIT} -o fruit.ibf`);
  const whole = sh.read("fruit.ibf");
  await openFilter("fruit.ibf", gzipSync(whole));
  assert.equal(await answerFor("pear"), PRESENT);
  for (const [name, bytes, words] of [
    ["empty", "", "is empty"],
    ["cut", whole.subarray(0, -1), "cut short"],
    ["flipped", withBitFlipped(whole, 8 * 65), "damaged"],
    ["gzip", gzipSync(whole).subarray(0, -9), "gzip file is cut short"],
    ["html", "<!doctype html><h1>Not found</h1>", "HTML or XML: check the address"],
    ["parquet", readFixture("duckdb-whole.parquet"), "a whole Parquet file"],
    ["list", "pear\nkiwi\n", "open it in Build"],
    ["json", '{"name":"pear"}', "JSON"],
  ]) {
    await openFilter(name, bytes);
    await sees("#load-problem", `${name} cannot be opened`);
    await sees("#load-problem", words);
    assert.ok(await page.isHidden("#load-form"), `no choice of format helps ${name}`);
    assert.equal(await answerFor("pear"), "No answer yet");
  }

  await page.click("#open-words");
  assert.equal(await answerFor("bloom"), PRESENT);
  assert.ok(await page.isHidden("#load-form"));
});
