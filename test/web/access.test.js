import assert from "node:assert/strict";
import axe from "axe-core";
import { fixture } from "../support/fixtures.js";
import { testPage } from "./site.js";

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

async function auditEachState({ page, sees, enter, openFilter, pick, build }) {
  await page.evaluate(axe.source);
  await page.fill("#key", "bloom");
  await page.fill("#check-list textarea", `petal\n${"long".repeat(99)}\n`.repeat(4));
  await sees("#list-summary", "8 keys");
  await audit(page, "answers");

  await openFilter("long".repeat(40), fixture("meziantou-counting").bytes);
  await sees("#answer", "Absent as text");
  await page.click("#show-hex");
  await audit(page, "an unknown key type");
  await enter("#load-form", { format: "raw" });
  await sees("#load-problem", "raw needs");
  await audit(page, "a refused file");

  await page.click("nav >> text=Build");
  await page.click("summary");
  await audit(page, "nothing built");
  await pick("#build-list [type=file]", "list.txt", "a\nb\nc\nd\ne\nf");
  await enter("#build-form", { capacity: "2" });
  await build();
  await audit(page, "an overfull filter");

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
  await sees(":focus", "Download");
  await tabTo("#built-check");
  await keyboard.press("Enter");
  await page.locator("#key:focus").waitFor();
  await keyboard.type("bee");
  await sees("#answer", "Probably present");

  await tabTo("#filter-file", "Shift+Tab");
  await Promise.all([page.waitForEvent("filechooser"), keyboard.press("Space")]);

  await tabTo("[href='#plan']", "Shift+Tab");
  await keyboard.press("Enter");
  await tabTo("[value=classic]");
  await keyboard.press("ArrowRight");
  await sees("#snippet-js", 'kind: "blocked"');
  await tabTo("#plot-position");
  await keyboard.press("End");
  await sees("#plot-readout", "2,000,000");
});
