// What is on screen belongs to the inputs that are on screen, and comes where the user is looking.
import assert from "node:assert/strict";
import { assertSameBytes, range } from "../support/helpers.js";
import { ABSENT, builtByCommand, FRUIT, PRESENT, testPage, VIEWPORTS } from "./site.js";

testPage("withdraws a built filter when any input changes", "build", async (visitor, sh) => {
  const { page, enter, sees, pick, chooseColumn, build } = visitor;
  await page.fill("#build-list textarea", "1");
  await page.click("text=For another system");
  for (const change of [
    () => page.fill("#build-list textarea", "1\n2"),
    () => enter("#build-form", { errorRate: "2%" }),
    () => enter("#build-form", { ignoreCase: true }),
    () => enter("#build-form", { seed: "5" }),
    () => pick("#build-list [type=file]", "other.txt", "id\n3"),
    () => page.click("#build-list summary").then(() => chooseColumn("#build-list", "id")),
    () => page.click("#build-list >> text=Remove"),
  ]) {
    await page.click("#build-start");
    await page.waitForSelector("#built-save");
    await change();
    assert.ok((await page.isHidden("#built")) && (await page.isHidden("#built-use")), `${change}`);
    await sees("#build-status", "Build again");
  }
  assertSameBytes((await build()).bytes, builtByCommand(sh, "1\n2", "-p 2% -i --seed 5"));

  await enter("#build-form", { capacity: "many" });
  await page.click("#build-start");
  await sees("#build-problem", "many");
  await enter("#build-form", { capacity: "5" });
  assert.equal(await visitor.text("#build-problem"), "");
});

testPage("a build that a change overtakes never appears", "build", async (visitor, sh) => {
  const { page, enter, build } = visitor;
  const release = await visitor.stallReading();
  await page.fill("#build-list textarea", "ant");
  await page.click("#build-start");
  await enter("#build-form", { capacity: "77" });
  await release();
  await visitor.sees("#build-status", "Build again");
  assert.ok(await page.isHidden("#built"));
  assertSameBytes((await build()).bytes, builtByCommand(sh, "ant", "-n 77"));
});

testPage("offers no answers while another list or filter is read", "check", async (visitor, sh) => {
  const { page, pick, sees, download } = visitor;
  await pick("#check-list [type=file]", "a.txt", "petal");
  await sees("#list-summary", "1 key");
  let release = await visitor.stallReading();
  await pick("#check-list [type=file]", "b.txt", "stamen\npear");
  await sees("#check-list .held", "b.txt");
  assert.ok(await page.isHidden("#list-save"));
  assert.equal(await visitor.text("#list-summary"), "");
  assert.deepEqual(await visitor.rows("#check-list .preview"), []);
  await release();
  const { name, bytes } = await download("#list-save");
  assert.deepEqual(
    [name, `${bytes}`],
    ["b-all-English words.txt", "present\tstamen\npresent\tpear\n"],
  );

  assert.equal(await visitor.answerFor("petal"), PRESENT);
  sh.ok(`${FRUIT} -o fruit.ibf`);
  release = await visitor.stallReading();
  await pick("#filter-file", "fruit.ibf", sh.read("fruit.ibf"));
  await sees("#answer", "No answer yet");
  assert.ok((await page.isHidden("#list-save")) && (await page.isHidden("#report-card")));
  await release();
  await sees("#list-summary", "2 keys: 1 probably present");
  await sees("#answer", ABSENT);
});

testPage("a dropped file goes where its content belongs", "check", async (visitor, sh) => {
  const { page, drop, sees } = visitor;
  sh.ok(`${FRUIT} -o fruit.ibf`);
  await drop("#check-list", { "fruit.ibf": sh.read("fruit.ibf") });
  await sees("#source-name", "fruit.ibf");
  for (const [count, place] of ["#list-card h2", "h1", "#source-name"].entries()) {
    await drop(place, { "list.txt": `pear\n${"kiwi\n".repeat(count)}` });
    await sees("#list-summary", `1 probably present, ${count} certainly absent`);
    await sees("#source-name", "fruit.ibf");
  }
  // A list of hashes is hex, as a filter can be.
  await drop("h1", { "hashes.txt": "64bd05d891425661\n917ee46db0cda4c4\n" });
  await sees("#list-summary", "2 keys: 0 probably present");
  await drop("h1", { "legacy.csv": Buffer.from("id;name\n1;Élodie\n", "latin1") });
  await sees("#check-list .problem", "“Encoding”");

  await page.click("nav >> text=Build");
  await drop("h1", { "again.ibf": sh.read("fruit.ibf") });
  await sees("#source-name", "again.ibf");
});

for (const viewport of Object.values(VIEWPORTS)) {
  testPage(
    `a build's progress, error and result come into a window ${viewport.width} px wide`,
    "build",
    async (visitor) => {
      const { page, enter, sees, isInWindow } = visitor;
      const submitFromTop = () =>
        page.evaluate(() => {
          scrollTo(0, 0);
          document.querySelector("#build-start").focus({ preventScroll: true });
          document.querySelector("#build-start").click();
        });
      await page.click("text=For another system");
      await enter("#build-form", { keyType: "integer" });
      const release = await visitor.stallReading();
      await page.fill("#build-list textarea", "1\nx");
      await submitFromTop();
      assert.ok(await isInWindow("#build-progress"));
      await page.evaluate(() => scrollTo(0, 0));
      await release();
      await sees("#build-problem", "line 2");
      assert.ok(await isInWindow("#build-problem"));

      await page.fill("#build-list textarea", "1");
      await submitFromTop();
      await sees("#build-status", "Built from");
      assert.ok(await isInWindow("#built-save"));
    },
    { viewport },
  );
}

testPage("the end of a build leaves the focus where it is", "build", async (visitor) => {
  const { page, sees } = visitor;
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  const release = await visitor.stallReading();
  await page.fill("#build-list textarea", "ant");
  await page.click("#build-start");
  await page.focus("[name=capacity]");
  await release();
  await sees("#build-status", "Built from 1 key");
  await page.keyboard.type("1 000");
  assert.equal(await page.inputValue("#build-form [name=capacity]"), "1 000");
  assert.deepEqual(downloads, []);
});

testPage(
  "builds and checks once the network is gone",
  "build",
  async (visitor, sh) => {
    const { page, build, answerFor } = visitor;
    await page.waitForLoadState("networkidle");
    await page.context().setOffline(true);
    for (const list of ["ant", "bee"]) {
      await page.fill("#build-list textarea", list);
      assertSameBytes((await build()).bytes, builtByCommand(sh, list));
    }
    await page.click("#built-check");
    assert.equal(await answerFor("bee"), PRESENT);
    await page.click("#open-words");
    assert.equal(await answerFor("petal"), PRESENT);
  },
  { expected: /DISCONNECTED \S+icon\.svg/ },
);

testPage(
  "a link leaves the user's filter open, and coming back gives a clean page",
  "check",
  async (visitor, sh) => {
    const { page, sees, openFilter } = visitor;
    sh.ok(`${FRUIT} -o fruit.ibf`);
    await openFilter("fruit.ibf", sh.read("fruit.ibf"));
    await page.fill("#check-list textarea", "apple\npetal");
    await page.fill("#key", "petal");
    const [tab] = await Promise.all([page.waitForEvent("popup"), page.click("text=Licences")]);
    assert.match(await tab.textContent("body"), /Permission is hereby granted/);
    await sees("#source-name", "fruit.ibf");
    await sees("#list-summary", "1 probably present");

    await page.goto(tab.url());
    await page.goBack();
    await sees("#source-name", "English words");
    await sees("#answer", "No key yet");
    assert.equal(await page.inputValue("#check-list textarea"), "");
  },
  { expected: /licenses\.txt|favicon\.ico/ },
);

testPage(
  "offers to try again when the sample does not arrive",
  "check",
  async ({ page, sees, answerFor }) => {
    await sees("#load-problem", "The sample did not arrive");
    assert.equal(await answerFor("bloom"), "No answer yet");
    await page.click("#retry");
    await sees("#answer", PRESENT);
    assert.ok(await page.isHidden("#retry"));
  },
  {
    prepare: (page) => page.route("**/words.ibf", (route) => route.abort(), { times: 1 }),
    expected: /ERR_FAILED/,
  },
);

testPage("shows progress while it writes many answers", "check", async (visitor) => {
  const { page, pick, sees, download } = visitor;
  const keys = range(120_000, (i) => `key${i}`);
  await pick("#check-list [type=file]", "long.txt", keys.join("\n"));
  await sees("#list-summary", "120,000 keys");
  const release = await visitor.stallReading();
  const saved = download("#list-save");
  await page.waitForSelector("#save-progress");
  await release();
  const lines = `${(await saved).bytes}`.trimEnd().split("\n");
  assert.equal(lines.map((line) => line.split("\t")[1]).join(), keys.join());
  assert.ok(await page.isHidden("#save-progress"));
});
