import assert from "node:assert/strict";
import axe from "axe-core";
import { fixture } from "../support/fixtures.js";
import { sheet, testPage } from "./site.js";

async function audit(page, state) {
  const faults = await page.evaluate(async () => {
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
    const { scrollWidth, clientWidth } = document.documentElement;
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
      ...(scrollWidth > clientWidth ? ["the page scrolls sideways"] : []),
    ];
  });
  assert.deepEqual(faults, [], state);
}

async function auditEachState({ page, sees, enter, openFilter, pick, chooseColumn, build }) {
  await page.evaluate(axe.source);
  await page.fill("#key", "bloom");
  await page.fill("#check-list textarea", `petal\n${"long".repeat(99)}\n`.repeat(4));
  await sees("#list-summary", "8 keys");
  await audit(page, "answers");

  await openFilter("long".repeat(40), fixture("meziantou-counting").bytes);
  await sees("#answer", "Choose the key type");
  await page.click("#show-hex");
  await audit(page, "an unknown key type");
  await enter("#load-form", { format: "raw" });
  await sees("#load-problem", "“Scheme”");
  await audit(page, "a refused file");

  await page.click("nav >> text=Build");
  await page.click("text=For another system");
  await audit(page, "nothing built");
  await pick("#build-list [type=file]", "list.txt", "a\nb\nc\nd\ne\nf");
  await enter("#build-form", { capacity: "2" });
  await build();
  await audit(page, "an overfull filter");
  await page.setInputFiles("#build-list [type=file]", sheet("comma.csv"));
  await chooseColumn("#build-list", "Email");
  await enter("#build-form", { kind: "static" });
  await build();
  await audit(page, "a static filter of a sheet");

  await page.click("nav >> text=Plan");
  await enter("#plan-form", { errorRate: "1e-9" });
  await audit(page, "a plan");
}

for (const [width, colorScheme] of [
  [320, "light"],
  [1280, "dark"],
]) {
  testPage(`axe finds nothing at ${width} px, ${colorScheme}`, "check", auditEachState, {
    viewport: { width, height: 800 },
    colorScheme,
  });
}

/** The numbers that run over two lines, or out of the window. */
function brokenNumbers() {
  const broken = [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { 0: number, index } of node.data.matchAll(/\d[\d,._]*\d/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + number.length);
      if (range.getClientRects().length > 1) broken.push(number);
    }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...broken, "the page scrolls sideways"] : broken;
}

testPage(
  "never breaks a number, with big text in a narrow window",
  "plan",
  async ({ page, enter, sees, openFilter }, sh) => {
    await page.$eval("html", ({ style }) => style.setProperty("font-size", "150%"));
    await page.check("[value=counting]");
    await enter("#plan-form", { capacity: "987,654,321,000" });
    await sees("#plot-readout", "987,654,321,000");
    assert.deepEqual(await page.evaluate(brokenNumbers), []);

    await page.click("nav >> text=Check");
    sh.ok("seq 9999 | isobloom build -n 12345678 --seed 18446744073709551615 -o f.ibf");
    await openFilter("f.ibf", sh.read("f.ibf"));
    await sees("#check-report", "A square for each bit");
    assert.deepEqual(await page.evaluate(brokenNumbers), []);
  },
  { viewport: { width: 320, height: 640 } },
);

testPage("each tool works by keyboard alone", "check", async ({ page, sees }) => {
  const { keyboard } = page;
  async function tabTo(selector, key = "Tab") {
    for (let presses = 0; presses < 30; presses++) {
      await keyboard.press(key);
      if (await page.locator(`${selector}:focus-visible`).count()) return;
    }
    assert.fail(`the keyboard does not reach ${selector}`);
  }
  await sees("#answer", "No key yet");
  await tabTo("[href='#build']");
  await keyboard.press("Enter");
  await tabTo("#build-list textarea");
  await keyboard.type("ant\nbee");
  await tabTo("#build-start");
  await keyboard.press("Enter");
  await sees("#build-status", "Built from");
  await tabTo("#built-check");
  await keyboard.press("Enter");
  await page.locator("#key:focus").waitFor();
  await keyboard.type("bee");
  await sees("#answer", "Probably present");

  // The browser learns of this listener a moment later, so it must come well before the key.
  const chooser = page.waitForEvent("filechooser");
  await tabTo("#filter-file", "Shift+Tab");
  await keyboard.press("Space");
  await chooser;

  await tabTo("[href='#plan']", "Shift+Tab");
  await keyboard.press("Enter");
  await tabTo("[value=static]");
  await keyboard.press("ArrowRight");
  await sees("#plan-code", 'kind: "growing"');
  await tabTo("#plot-position");
  await keyboard.press("End");
  await sees("#plot-readout", "2,000,000");
});
