import assert from "node:assert/strict";
import { Filter } from "isobloom";
import { assertSameBytes, KINDS, range, sum } from "../support/helpers.js";
import { readVectors } from "../support/vectors.js";
import { testPage } from "./site.js";

const card = (kind) => `.kind:has([value=${kind}])`;

testPage("sizes each kind as the vectors do", "plan", async ({ enter, sees }) => {
  const rows = readVectors("sizing").filter(({ rule }) => rule !== "textbook");
  for (const { rule, capacity, errorRate, bits, hashes } of rows.filter((_, i) => i % 9 === 0)) {
    await enter("#plan-form", { capacity: `${capacity}`, errorRate: `${errorRate}` });
    for (const kind of rule === "blocked" ? [rule] : ["classic", "counting"]) {
      await sees(card(kind), new RegExp(`, ${hashes} hash(es)?\\s${bits.toLocaleString("en")} `));
    }
  }
  await enter("#plan-form", { capacity: "1 000 000", errorRate: "1 %" });
  await sees(card("classic"), "1.14 MiB");
  await sees(card("counting"), "9.15 MiB");
});

testPage("the curves are the rates that real filters have", "plan", async (visitor) => {
  const { page, enter, facts } = visitor;
  const options = { capacity: 100_000, errorRate: 0.02, keyType: "integer" };
  await enter("#plan-form", { capacity: "100000", errorRate: "2%" });
  assert.ok(await page.isVisible("#plot canvas"));
  const absent = Uint32Array.from(range(1_000_000, (i) => 1e9 + i));
  for (const [position, keys] of [
    [14, 75_000],
    [19, 100_000],
    [39, 200_000],
  ]) {
    await page.fill("#plot-position", `${position}`);
    const shown = await facts("#plot-readout");
    assert.equal(shown["Keys added"], keys.toLocaleString("en"));
    for (const [kind, term] of [
      ["classic", "Classic, counting"],
      ["blocked", "Blocked"],
    ]) {
      const filter = Filter.from(range(keys), { ...options, kind });
      const percent = (100 * sum(filter.hasEach(absent))) / absent.length;
      const label = `${kind}, ${keys} keys: ${shown[term]} shown, ${percent}% measured`;
      assert.ok(Math.abs(Number.parseFloat(shown[term]) / percent - 1) < 0.06, label);
    }
  }
});

testPage("the copied JavaScript and command make the same filter", "plan", async (visitor, sh) => {
  const { page, enter, sees } = visitor;
  async function copy(button, name) {
    await page.press(button, "Enter");
    await sees("#copy-status", `Copied the ${name}.`);
    return page.evaluate(() => navigator.clipboard.readText());
  }
  await enter("#plan-form", { capacity: "12,345", errorRate: "0.07%" });
  sh.write("keys.txt", "");
  for (const kind of KINDS) {
    await page.check(`${card(kind)} input`);
    sh.ok(await copy("#copy-command", "command"));
    const { capacity, errorRate, kind: built } = sh.info("keys.ibf");
    assert.deepEqual([capacity, errorRate, built], [12_345, 0.0007, kind]);
    const program = `${await copy("#copy-js", "JavaScript")} console.log(filter.dumpHex());`;
    const hex = sh.ok('cd "$PROJECT" && node --input-type=module', program);
    assertSameBytes(Buffer.from(hex.trim(), "hex"), sh.read("keys.ibf"), kind);
  }
  await enter("#plan-form", { capacity: "1e11" });
  await sees("#snippet-js", /maxBytes: \d{3}(_\d{3}){3},/);
  await sees("#snippet-command", /--max-bytes \d{12} /);
});

testPage("says what cannot be planned, and plans the extremes", "plan", async (visitor) => {
  const { page, enter, sees } = visitor;
  await page.check(`${card("blocked")} input`);
  await enter("#plan-form", { errorRate: "1e-9" });
  await sees(card("blocked"), "must be at least 1e-8");
  assert.doesNotMatch(await visitor.text("#snippet-js"), /blocked/);

  for (const [capacity, errorRate, message] of [
    ["", "1%", "Give a capacity"],
    ["0", "1%", "capacity must be an integer from 1"],
    ["1,5", "1%", "capacity must be a whole number"],
    ["1e15", "1%", "too large"],
    ["10", "0,1", "errorRate must be a share"],
    ["10", "100%", "errorRate must be above 0 and below 1"],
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
    await sees("#plot-readout", `Keys added${Number(capacity).toLocaleString("en")}Classic`);
  }
});
