import assert from "node:assert/strict";
import { Filter } from "isobloom";
import { assertSameBytes, range, sum } from "../support/helpers.js";
import { readVectors } from "../support/vectors.js";
import { testPage, WITH_CLIPBOARD } from "./site.js";

const card = (kind) => `.kind:has([value=${kind}])`;
const chosenKind = (page) => page.inputValue("#plan-kinds :checked");

testPage("sizes each kind as the vectors do", "plan", async ({ page, enter, sees, facts }) => {
  const rows = readVectors("sizing").filter(({ rule }) => rule !== "textbook");
  for (const { rule, capacity, errorRate, bits, hashes } of rows.filter((_, i) => i % 9 === 0)) {
    await enter("#plan-form", { capacity: `${capacity}`, errorRate: `${errorRate}` });
    for (const kind of rule === "blocked" ? [rule] : ["classic", "counting"]) {
      await page.check(`${card(kind)} input`);
      const { Bits, Counters, Hashes } = await facts("#plan-facts");
      assert.deepEqual([Bits ?? Counters, Hashes], [bits.toLocaleString("en"), `${hashes}`]);
    }
  }
  await enter("#plan-form", { capacity: "1 000 000", errorRate: "1 %" });
  await sees(card("classic"), "1.14 MiB");
  await sees(card("counting"), "9.15 MiB");
  // A million times log2(100) bits.
  await sees("#plan-floor", "811 KiB, or 6.64 bits a key");
  await sees(card("classic"), "1.44 times the floor");
});

testPage("recommends the smallest kind that meets the needs", "plan", async (visitor) => {
  const { page, enter, sees } = visitor;
  for (const [change, isGuess, kind] of [
    ["never", false, "static"],
    ["never", true, "static"],
    ["add", false, "classic"],
    ["add", true, "growing"],
    ["remove", false, "counting"],
  ]) {
    await page.check(`[name=change][value=${change}]`);
    await enter("#plan-form", { isGuess });
    await sees(card(kind), "Best for you");
    assert.equal(await chosenKind(page), kind);
  }
  await sees(card("classic"), "It cannot remove keys");
  await enter("#plan-form", { isGuess: true });
  await sees("#plan-note", "No kind does all of this");
});

testPage(
  "keeps the chosen kind, and reads numbers as people write them",
  "plan",
  async (visitor) => {
    const { page, enter, sees, facts } = visitor;
    await page.check(`${card("blocked")} input`);
    await enter("#plan-form", { errorRate: "1e-9" });
    await sees(card("blocked"), "must be at least 1e-8");
    assert.ok(await page.isHidden("#planned"));
    for (const capacity of ["50M", "50 million", "50,000,000"]) {
      await enter("#plan-form", { capacity, errorRate: "0,1%" });
      assert.equal((await facts("#plan-facts")).Kind, "blocked");
      await sees("#plan-code", /capacity: 50_000_000,\s+errorRate: 0\.001,/);
    }
    assert.equal(await chosenKind(page), "blocked");
  },
);

testPage("the curves are the rates that real filters have", "plan", async (visitor) => {
  const { page, enter, facts } = visitor;
  await enter("#plan-form", { capacity: "100000", errorRate: "2%" });
  const absent = Uint32Array.from(range(1_000_000, (i) => 1e9 + i));
  for (const kind of ["classic", "blocked", "static", "growing"]) {
    await page.check(`${card(kind)} input`);
    assert.ok(await page.isVisible("#plot canvas"));
    for (const [position, keys] of [
      [14, 75_000],
      [19, 100_000],
      [39, 200_000],
    ]) {
      await page.fill("#plot-position", `${position}`);
      const shown = await facts("#plot-readout");
      assert.equal(shown.Keys, keys.toLocaleString("en"));
      const size = kind === "static" ? {} : { capacity: 100_000 };
      const filter = Filter.from(range(keys), {
        kind,
        errorRate: 0.02,
        keyType: "integer",
        ...size,
      });
      const percent = (100 * sum(filter.hasEach(absent))) / absent.length;
      const label = `${kind}, ${keys} keys: ${shown[kind]} shown, ${percent}% measured`;
      // Four standard deviations of the count, and a little for the model.
      const allowed = 0.04 + 4 / Math.sqrt((percent / 100) * absent.length);
      assert.ok(Math.abs(Number.parseFloat(shown[kind]) / percent - 1) < allowed, label);
    }
  }
});

testPage(
  "the copied JavaScript and command make the same filter",
  "plan",
  async (visitor, sh) => {
    const { page, enter, sees } = visitor;
    async function copy(title) {
      await page.getByRole("button", { name: `Copy: ${title}` }).press("Enter");
      await sees(`.snippet:has-text("${title}") [role=status]`, "Copied.");
      return page.evaluate(() => navigator.clipboard.readText());
    }
    await enter("#plan-form", { capacity: "12,345", errorRate: "0.07%" });
    sh.write("keys.txt", "ant\nbee");
    for (const kind of ["classic", "counting", "blocked", "static", "growing"]) {
      await page.check(`${card(kind)} input`);
      sh.ok(await copy("Command line"));
      const { capacity, errorRate, kind: built } = sh.info("keys.ibf");
      assert.deepEqual([errorRate, built], [0.0007, kind]);
      if (kind !== "static") assert.equal(capacity, 12_345);
      const program = `${await copy("JavaScript")}
      console.log(filter.dumpHex());`;
      const hex = sh.ok('cd "$PROJECT" && node --input-type=module', program);
      assertSameBytes(Buffer.from(hex.trim(), "hex"), sh.read("keys.ibf"), kind);
    }
    await enter("#plan-form", { capacity: "1e11" });
    await sees("#plan-code", /maxBytes: \d{3}(_\d{3}){3},.*--max-bytes \d{12} /s);
  },
  WITH_CLIPBOARD,
);

testPage("says what cannot be planned, and plans the extremes", "plan", async (visitor) => {
  const { page, enter, sees } = visitor;
  for (const [capacity, errorRate, message] of [
    ["", "1%", "Give a capacity"],
    ["0", "1%", "“Capacity” must be an integer from 1"],
    ["1,5", "1%", "Write “Capacity” as a whole number, such as 50,000 or 50k, not “1,5”"],
    ["1e15", "1%", "too large"],
    ["10", "rarely", "Write “Error rate” as a share"],
    ["10", "100%", "“Error rate” must be above 0 and below 1"],
  ]) {
    await enter("#plan-form", { capacity, errorRate });
    await sees("#plan-problem", message);
    assert.ok(await page.isHidden("#planned"));
  }
  for (const [capacity, errorRate] of [
    ["1", "0.99"],
    ["3", "1e-15"],
    ["50000000000", "0.01"],
  ]) {
    await enter("#plan-form", { capacity, errorRate });
    await sees("#plot-readout", new RegExp(`^Keys${Number(capacity).toLocaleString("en")}[a-z]`));
  }
});
