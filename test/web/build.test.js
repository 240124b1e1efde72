import assert from "node:assert/strict";
import { rmSync, utimesSync } from "node:fs";
import { assertSameBytes, range } from "../support/helpers.js";
import { testPage } from "./site.js";

const PICKER = "#build-list [type=file]";

function builtByCommand(sh, list, flags = "") {
  sh.write("list", list);
  sh.ok(`isobloom build list ${flags} -o filter`);
  return sh.read("filter");
}

testPage(
  "builds the command's bytes from a typed list, then checks them",
  "build",
  async (visitor, sh) => {
    const { page, build, answerFor } = visitor;
    const list = "apple\n\n  pear\t\napple\ncafé 😀";
    await page.fill("#build-list textarea", list);
    const { name, bytes } = await build();
    assert.equal(name, "keys.ibf");
    assertSameBytes(bytes, builtByCommand(sh, list));
    assert.equal((await visitor.facts("#build-report")).Capacity, "4");

    await page.click("#built-check");
    await visitor.sees("#source-name", "keys.ibf");
    assert.equal(await answerFor("café 😀"), "Probably present");
  },
);

testPage("a list gives the same filter however it was saved", "build", async (visitor, sh) => {
  const lines = range(20_000, (i) => `clé😀${i}`);
  const clean = builtByCommand(sh, lines.join("\n"));
  const windows = `\ufeff${lines.join("\r\n")}\r\n\r\n`;
  for (const [name, list] of Object.entries({
    crlf: windows,
    cr: lines.join("\r"),
    utf16le: Buffer.from(windows, "utf16le"),
    utf16be: Buffer.from(windows, "utf16le").swap16(),
  })) {
    await visitor.pick(PICKER, `${name}.txt`, list);
    await visitor.sees("#build-list pre", /^clé😀0\nclé😀1\n/);
    const built = await visitor.build();
    assert.equal(built.name, `${name}.ibf`);
    assertSameBytes(built.bytes, clean, name);
  }
  await visitor.drop("h1", "blank.txt", "\r\n");
  assertSameBytes((await visitor.build()).bytes, builtByCommand(sh, "\r\n"));
});

testPage("each option means what the command's flag means", "build", async (visitor, sh) => {
  const { page, enter, build } = visitor;
  const list = range(500, (i) => 1000 + i).join("\n");
  await page.fill("#build-list textarea", list);
  await page.click("summary");
  for (const [fields, flags] of [
    [{ capacity: "2,000", errorRate: "0.07%" }, "-n 2000 -p 0.0007"],
    [
      { capacity: "1e3", kind: "blocked", keyType: "integer" },
      "-n 1000 --kind blocked --key-type integer",
    ],
    [
      { kind: "counting", keyType: "bytes", seed: "18446744073709551615" },
      "--kind counting --key-type bytes --seed 18446744073709551615",
    ],
    [
      { format: "guava", scheme: "guava", sizing: "textbook", keyType: "integer" },
      "--to guava --scheme guava --sizing textbook --key-type integer",
    ],
    [{ format: "raw", seed: "7", keyType: "integer" }, "--to raw --seed 7 --key-type integer"],
  ]) {
    await page.$eval("#build-form", (form) => {
      for (const field of form.querySelectorAll("input[name]")) field.value = field.defaultValue;
      for (const field of form.querySelectorAll("select")) field.selectedIndex = 0;
    });
    await enter("#build-form", fields);
    assertSameBytes((await build()).bytes, builtByCommand(sh, list, flags), flags);
    if (!fields.format) continue;
    // Check is told what these formats leave out.
    await page.click("#built-check");
    await visitor.sees("#check-report", "Key typeinteger");
    assert.equal(await visitor.answerFor("1499"), "Probably present");
    await page.goBack();
  }
});

testPage(
  "a long paste is held as a file, with what was typed around it",
  "build",
  async (visitor, sh) => {
    const { page } = visitor;
    const pasted = range(30_000, (i) => `key${i}\n`).join("");
    await page.fill("#build-list textarea", "first\n");
    await page.evaluate((text) => navigator.clipboard.writeText(text), pasted);
    await page.keyboard.press("ControlOrMeta+V");
    await visitor.sees("#build-list pre", /^first\nkey0\n/);
    assertSameBytes((await visitor.build()).bytes, builtByCommand(sh, `first\n${pasted}`));
    await page.click("#build-list >> text=Remove");
    assert.equal(await page.inputValue("#build-list textarea"), "first\n");
  },
);

testPage("a bad list or option names its cause, and offers no file", "build", async (visitor) => {
  const { page, enter, sees, pick } = visitor;
  await page.click("#build-start");
  await sees("#build-problem", "no list yet");
  await page.click("summary");
  await pick(PICKER, "list.txt", "1");
  await visitor.build();
  for (const [list, fields, message] of [
    [Buffer.from("a\ncafé", "latin1"), {}, /line 2: invalid UTF-8.*save the list/],
    [Buffer.from("\ufeffa\n\ud800b", "utf16le"), {}, /not valid.*Save the list/],
    [Buffer.from("\ufeffa\nb", "utf16le").subarray(0, -1), {}, /not valid UTF-16LE.*Save the/],
    [Buffer.from("\xff\xfea\0\n\0bee\n", "latin1"), {}, /UTF-8 .* appended to this UTF-16LE/],
    [Buffer.from("\xfe\xff\0a\0\nbee\n", "latin1"), {}, /UTF-8 .* appended to this UTF-16BE/],
    ["1\n\nx", { keyType: "integer" }, /line 3: .*Mend that line/],
    ["1", { format: "guava" }, /guava.*scheme/],
    ["1", { errorRate: "5" }, /errorRate must be above 0 and below 1, not 5/],
    ["1", { capacity: "1.000" }, /capacity must be a whole number/],
    ["1", { capacity: "1e11", errorRate: "1%", format: "isobloom" }, /maxBytes/],
  ]) {
    await pick(PICKER, "list.txt", list);
    await enter("#build-form", fields);
    await page.press("#build-start", "Enter");
    await sees("#build-problem", message);
    assert.ok(await page.isHidden("#built-save"));
  }
});

testPage(
  "a list that changed or went on disk is to be opened again",
  "build",
  async (visitor, sh) => {
    const { page, sees } = visitor;
    for (const [name, spoil] of [
      ["changed.txt", (path) => utimesSync(path, 1, 1)],
      ["gone.txt", rmSync],
    ]) {
      sh.write(name, "a\nb");
      await page.setInputFiles(PICKER, sh.path(name));
      await visitor.build();
      spoil(sh.path(name));
      await page.press("#build-start", "Enter");
      await sees("#build-problem", /changed or moved/);
    }
  },
);

testPage(
  "cancelling ends the worker, and the next build is whole",
  "build",
  async (visitor, sh) => {
    const { page, pick, sees } = visitor;
    // The slowest scheme, so that it takes many seconds.
    sh.write("long.txt", "k\n".repeat(10_000_000));
    await page.setInputFiles(PICKER, sh.path("long.txt"));
    await page.click("summary");
    await visitor.enter("#build-form", { scheme: "jennifer" });
    const started = page.waitForEvent("worker");
    await page.press("#build-start", "Enter");
    const ended = (await started).waitForEvent("close");
    await page.press("#build-cancel", "Enter");
    await Promise.all([ended, sees("#build-status", "Cancelled.")]);
    assert.ok(await page.isHidden("#built-save"));
    await sees(":focus", "Build");

    await pick(PICKER, "short.txt", "a\nb");
    assertSameBytes((await visitor.build()).bytes, builtByCommand(sh, "a\nb", "--scheme jennifer"));
  },
);
