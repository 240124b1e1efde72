import assert from "node:assert/strict";
import { Filter } from "isobloom";
import { forge, withBitFlipped } from "../support/files.js";
import { FIXTURES, fixture, hasSignature, readFixture } from "../support/fixtures.js";
import { range } from "../support/helpers.js";
import { testPage, WORD_LIST } from "./site.js";

const PRESENT = "Probably present";
const ABSENT = "Certainly absent";
const FRUIT = "printf 'apple\\npear\\n' | isobloom build -p 1e-6";

const rowsOf = (page) =>
  page.$$eval("#list-rows tr", (rows) =>
    rows.map((row) => Array.from(row.cells, (cell) => cell.textContent)),
  );

function messageFor(bytes, options) {
  try {
    Filter.load(bytes, options);
  } catch (error) {
    return error.message.replaceAll("`", "");
  }
  assert.fail("the library loads it");
}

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
    assert.equal((await rowsOf(page)).length, 200);
  },
);

testPage(
  "checks a list by its lines, and gives the chosen ones back",
  "check",
  async (visitor, sh) => {
    const { page, sees, drop, download } = visitor;
    sh.ok(`${FRUIT} -o fruit.ibf`);
    await drop("h1", "fruit.ibf", sh.read("fruit.ibf"));
    await page.fill("#check-list textarea", "apple\n\n \t\nkiwi\n pear");
    await sees("#list-summary", "3 keys: 2 probably present, 1 certainly absent.");
    assert.deepEqual(await rowsOf(page), [
      ["1", "apple", "probably present"],
      ["4", "kiwi", "absent"],
      ["5", " pear", "probably present"],
    ]);
    assert.equal(
      `${(await download("#list-save")).bytes}`,
      "present\tapple\nabsent\tkiwi\npresent\t pear\n",
    );

    await drop(
      "#check-list",
      "saved.txt",
      Buffer.from("\ufefffig\r\n\r\npear\rlime\r\n", "utf16le"),
    );
    await sees("#list-summary", "3 keys: 1 probably present");
    await page.selectOption("#list-choice", "absent");
    assert.equal(`${(await download("#list-save")).bytes}`, "fig\nlime\n");

    await drop("#check-list", "latin.txt", Buffer.from("pear\ncafé\n", "latin1"));
    await sees("#list-problem", /line 2: invalid UTF-8.*save the list/);
    assert.ok(await page.isHidden("#list-answers"));
  },
);

testPage("gives the answers of the other systems' own code", "check", async (visitor) => {
  const { page, sees, openFilter, enter, pick } = visitor;
  const files = [
    "guava-int64",
    "jennifer-union",
    "libbloom-bytes",
    "meziantou-counting",
    "parquet-arrow",
  ];
  assert.equal(new Set(FIXTURES.map(({ format }) => format)).size, files.length);
  for (const { file, bytes, format, keyType, scheme, probes, answers } of files.map(fixture)) {
    await openFilter(file, bytes);
    if (!hasSignature(format)) {
      await sees("#load-problem", messageFor(bytes));
      await enter("#load-form", { format });
    }
    await sees("#key-type-note", "does not record its key type");
    await enter("#load-form", { keyType });
    await sees("#check-report", `Key type${keyType}Scheme${scheme}`);

    const lines = probes.map((key, i) => ({ key, present: answers[i] === "1" }));
    const plain = lines.filter(({ key }) => /^[\w-]{1,99}$/.test(key)).slice(0, 200);
    assert.ok(plain.some(({ present }) => present) && plain.some(({ present }) => !present), file);
    await pick("#check-list [type=file]", "probes", plain.map(({ key }) => key).join("\n"));
    await sees("#list-rows tr:last-child", plain.at(-1).key);
    const shown = (await rowsOf(page)).map(([, key, answer]) => ({
      key,
      present: answer !== "absent",
    }));
    assert.deepEqual(shown, plain, file);
  }
});

testPage("is certain of no absence until it knows the key type", "check", async (visitor) => {
  const { openFilter, enter, sees, answerFor } = visitor;
  const { file, bytes, added } = fixture("parquet-duckdb-int64");
  await openFilter(file, bytes);
  assert.equal(await answerFor(added[0]), "Absent as text");
  await enter("#load-form", { keyType: "integer" });
  await sees("#answer", PRESENT);
  assert.equal(await answerFor("1.5"), "Not a key of this filter's type");
});

testPage(
  "reads hex from a file or a paste, and raw bits with their shape",
  "check",
  async (visitor, sh) => {
    const { page, openFilter, enter, sees, answerFor } = visitor;
    const hex = sh.ok(`${FRUIT} --hex -o -`);
    await openFilter("fruit.txt", `\ufeff0x${hex.toUpperCase().replace(/.{32}/g, "$&\r\n")}`);
    assert.deepEqual([await answerFor("pear"), await answerFor("bloom")], [PRESENT, ABSENT]);

    await page.click("#show-hex");
    await page.fill("#hex-form textarea", "02 2z");
    await page.click("text=Load hex");
    await sees("#load-problem", "offset 4 is not a hex digit");

    // The textbook filter of "ant" and "bee".
    const payload = "0221000000111000";
    const pasteHex = async () => {
      await page.fill("#hex-form textarea", payload);
      await page.click("text=Load hex");
    };
    for (const open of [pasteHex, () => openFilter("bits", Buffer.from(payload, "hex"))]) {
      await open();
      await sees("#load-problem", "not a filter");
      await enter("#load-form", { format: "raw", keyType: "text" });
      await sees("#load-problem", "raw needs scheme, bits and hashes");
      await enter("#load-form", { scheme: "murmur3", bits: "58", hashes: "3" });
      await page.keyboard.press("Enter");
      await sees("#check-report", "Schememurmur3");
      assert.deepEqual([await answerFor("ant"), await answerFor("cow")], [PRESENT, ABSENT]);
    }
  },
);

testPage(
  "a refused file gets the library's message, and no answers",
  "check",
  async (visitor, sh) => {
    const { page, openFilter, sees, answerFor } = visitor;
    sh.ok(`${FRUIT} -o fruit.ibf && gzip -k fruit.ibf`);
    const whole = sh.read("fruit.ibf");
    for (const [name, bytes, advice] of [
      ["empty", Buffer.alloc(0), "cut short"],
      ["cut", whole.subarray(0, -1), "cut short"],
      ["flipped", withBitFlipped(whole, 8 * 65), "damaged"],
      ["gzip", sh.read("fruit.ibf.gz"), "choose its format"],
      ["html", Buffer.from("<!doctype html><h1>Not found</h1>"), "choose its format"],
      ["parquet", readFixture("duckdb-whole.parquet"), "choose its format"],
    ]) {
      await openFilter(name, bytes);
      await sees("#load-problem", messageFor(bytes));
      await sees("#load-problem", advice);
      assert.deepEqual(
        [await page.isVisible("#load-form"), await page.isVisible("#key")],
        [true, false],
      );
    }
    await page.click("#open-words");
    assert.equal(await answerFor("bloom"), PRESENT);
    assert.ok(await page.isHidden("#load-form"));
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
  ]) {
    sh.ok(`${keys} | isobloom build ${size} -o f.ibf`);
    await visitor.openFilter("f.ibf", sh.read("f.ibf"));
    await visitor.sees("#check-report .health strong", new RegExp(`^${verdict}$`));
  }
});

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
        await sees("#check-report figcaption", `each ${unit} from ${positions},`);
        assert.deepEqual(await colouredSquares(page), squares);
      }
    }
    await openFilter("one.ibf", forge({ bits: 1n, payload: [1] }));
    await page.getByRole("img", { name: "1 bit, with 1 set" }).waitFor();
  },
);

testPage("keys and file names stay text", "check", async (visitor, sh) => {
  const { page, drop, sees, answerFor } = visitor;
  const markup = "<img src=x><i>&amp;";
  sh.ok("isobloom build -p 1e-6 -o f.ibf", markup);
  await drop("h1", markup, sh.read("f.ibf"));
  assert.equal(await answerFor(markup), PRESENT);
  await drop("#check-list", markup, range(2, () => markup).join("\n"));
  for (const place of [
    "#source-name",
    "#check-list .held .name",
    "#check-list pre",
    "#list-rows",
  ]) {
    await sees(place, markup);
  }
  await page.click("nav >> text=Build");
  await drop("h1", markup, markup);
  await visitor.build();
  await sees("#built-name", `${markup}.ibf`);
  await visitor.enter("#build-form", { capacity: markup });
  await page.keyboard.press("Enter");
  await sees("#build-problem", markup);
  assert.equal(await page.locator("main :is(img, i)").count(), 0);
});
