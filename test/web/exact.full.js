// Build's second list: the keys that must never match.
import assert from "node:assert/strict";
import { Filter } from "isobloom";
import { assertSameBytes, range } from "../support/helpers.js";
import { testAtBothSizes, testPage } from "./site.js";

const [FIRST, SECOND] = ["#build-list [type=file]", "#exact-list [type=file]"];
const exactly = (keys, exactFor, options) =>
  Filter.from(keys, { kind: "static", exactFor, ...options }).dump();

testAtBothSizes("no site of a CSV matches a hosts file's filter", "build", async (visitor, sh) => {
  const { page, sees } = visitor;
  const blocked = range(2000, (i) => `Ads${i}.example`);
  const top = range(5000, (i) => `site${i}.example`);
  const csv = [...top, "ads7.example"].map((name, i) => `${i + 1},${name}\n`).join("");
  await visitor.enter("#build-form", { kind: "counting", capacity: "9" });
  await visitor.pick(FIRST, "hosts", `# ads\n0.0.0.0 ${blocked.join("\n0.0.0.0 ")}`);
  await visitor.chooseColumn("#build-list", "Column 2");
  const plain = Filter.load((await visitor.build()).bytes);
  assert.ok(top.some((name) => plain.has(name)));

  await visitor.drop("#exact > summary", { "top.csv": `rank,domain\n${csv}` });
  await sees("#exact-list .problem", "Click the column");
  assert.ok((await page.isHidden("#built")) && (await page.isHidden("#build-form [name=kind]")));
  await page.click("#exact > summary");
  await page.click("#build-start");
  await sees("#build-problem", /Keys that must never match.*Click the column/);
  await visitor.chooseColumn("#exact-list", "domain");
  await visitor.build();
  assert.equal(await visitor.text("#built-warning"), "");
  await page.click("button:text('Ignore case')");
  await sees("#built-warning", "both lists do match: 1, such as “ads7.example”");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  const { name, bytes } = await visitor.download("#built-save");
  assertSameBytes(bytes, exactly(blocked, top, { ignoreCase: true }));
  sh.linkPackage();
  sh.write(name, bytes);
  sh.write("top.json", JSON.stringify(top));
  const [inPage, inNode, command] = await page.locator("#built-code pre").allTextContents();
  const before = `import { readFileSync } from "node:fs";
    const fetch = async (url) => new Response(readFileSync(url));`;
  const after = `console.log(JSON.parse(readFileSync("top.json")).some((key) => filter.has(key)));`;
  for (const code of [inPage, inNode]) {
    assert.equal(sh.ok("node --input-type=module", `${before}${code}${after}`), "true\nfalse\n");
  }
  assert.equal(sh.ok(command), "Ads0.example\n");

  await page.click("#exact-list >> text=Remove");
  assert.equal(Filter.load((await visitor.build()).bytes).kind, "counting");
});

testPage("both lists keep their keys, whatever the key type", "build", async (visitor) => {
  await visitor.page.click("#exact > summary");
  for (const [keyType, keyOf] of Object.entries({
    integer: (i) => `${i - 100}`,
    bytes: (i) => i.toString(16).padStart(4, "0"),
    uuid: (i) => `${i}`.padStart(32, "a"),
    text: (i) => `É, "${i}"`,
  })) {
    const [keys, others] = [range(200, keyOf), range(900, (i) => keyOf(200 + i))];
    const table = (keys) => `n;key\n0;\n${keys.map((key) => `1; ${key}\n`).join("")}`;
    await visitor.enter("#build-form", { keyType, errorRate: "25%" });
    await visitor.pick(FIRST, "a.csv", table(keys));
    await visitor.chooseColumn("#build-list", "key");
    await visitor.pick(SECOND, "b.csv", Buffer.from(`\ufeff${table(others)}`, "utf16le"));
    await visitor.chooseColumn("#exact-list", "key");
    const { bytes } = await visitor.build();
    assertSameBytes(bytes, exactly(keys, others, { keyType, errorRate: 0.25 }), keyType);
  }
  const passwords = ["se\xf1or ", "", "cr\r"].map((key) => Buffer.from(key, "latin1"));
  await visitor.pick(FIRST, "a.txt", Buffer.from("se\xf1or \n\ncr\r\r\n", "latin1"));
  await visitor.setListOptions("#build-list", { raw: true });
  await visitor.pick(SECOND, "b.txt", range(99).join("\n"));
  const expected = exactly(passwords, range(99, String), { errorRate: 0.25 });
  assertSameBytes((await visitor.build()).bytes, expected);
  await visitor.enter("#build-form", { keyType: "bytes" });
  await visitor.page.click("#build-start");
  await visitor.sees("#build-problem", "“Keep every byte” needs text keys");
});

testPage("a refusal names the second list, and offers no file", "build", async (visitor) => {
  const { page, pick } = visitor;
  await pick(FIRST, "ids.txt", "1\n2");
  await page.click("text=For another system");
  for (const [list, fields, message, column] of [
    ["*.a.example\n*.b.example", {}, /never match”: .*patterns/],
    ['id,key\n1,"a\nb"', {}, /never match”: .*line 2 has a line end/, "key"],
    [`${"7\n".repeat(9000)}x`, { keyType: "integer" }, /never match”: line 9,?001/],
    ["3", { format: "guava" }, /never match” needs the isobloom format/],
  ]) {
    await pick(SECOND, "list.txt", list);
    if (column) await visitor.chooseColumn("#exact-list", column);
    await visitor.enter("#build-form", fields);
    await page.press("#build-start", "Enter");
    await visitor.sees("#build-problem", message);
    assert.ok(await page.isHidden("#built-save"));
  }
});
