import assert from "node:assert/strict";
import { rmSync, utimesSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { assertSameBytes, range } from "../support/helpers.js";
import { builtByCommand, testPage, WITH_CLIPBOARD } from "./site.js";

const PICKER = "#build-list [type=file]";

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
    assert.equal((await visitor.facts("#build-report"))["Keys added"], "4");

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
    await visitor.sees("#build-list .preview tbody", /^1clé😀02clé😀1/);
    const built = await visitor.build();
    assert.equal(built.name, `${name}.ibf`);
    assertSameBytes(built.bytes, clean, name);
  }
  await visitor.pick(PICKER, "blank.txt", "\r\n");
  assertSameBytes((await visitor.build()).bytes, builtByCommand(sh, "\r\n"));
});

testPage("each option means what the command's flag means", "build", async (visitor, sh) => {
  const { page, enter, build } = visitor;
  const list = range(500, (i) => 1000 + i).join("\n");
  await visitor.pick(PICKER, "list.txt", list);
  await page.click("text=For another system");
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
    [{ kind: "static", errorRate: "0,1%", ignoreCase: true }, "--kind static -p 0.001 -i"],
    [{ kind: "growing", keyType: "int32" }, "--kind growing --key-type int32"],
    [{ format: "raw", seed: "7", keyType: "integer" }, "--to raw --seed 7 --key-type integer"],
  ]) {
    await page.$eval("#build-form", (form) => {
      form.reset();
      form.dispatchEvent(new Event("input"));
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

testPage("the kind, scheme and size follow the format", "build", async (visitor, sh) => {
  const list = range(1500).join("\n");
  await visitor.pick(PICKER, "list.txt", list);
  await visitor.page.click("text=For another system");
  const formats = await visitor.page.locator("#build-form [name=format] option").allTextContents();
  assert.ok(formats.includes("guava") && formats.includes("parquet"));
  for (const format of formats) {
    await visitor.enter("#build-form", { format });
    const { bytes } = await visitor.build();
    assertSameBytes(bytes, builtByCommand(sh, list, `--to ${format}`), format);
  }
});

testPage("a growing filter records when it forgets", "build", async (visitor, sh) => {
  await visitor.page.fill("#build-list textarea", "ant");
  await visitor.enter("#build-form", { kind: "growing", window: "24h" });
  sh.write("f.ibf", (await visitor.build()).bytes);
  assert.equal(sh.info("f.ibf").window, 24 * 3_600_000);
  assert.equal(sh.ok("isobloom check f.ibf", "ant\nbee"), "ant\n");
});

testPage(
  "the code that is shown uses the filter, whatever its name",
  "build",
  async (visitor, sh) => {
    const { page, pick, enter, build } = visitor;
    sh.linkPackage();
    const key = `-a'n"t $(touch x)`;
    const fetchFile = `import { readFileSync } from "node:fs";
    const fetch = async (url) => new Response(readFileSync(decodeURIComponent(url)));`;
    await pick(PICKER, `-it's "$(touch x)" #1.txt`, `${key}\nbee`);
    await page.click("text=For another system");
    for (const [fields, entry] of [
      [{ kind: "static", errorRate: "1e-6" }, "isobloom/lite"],
      [{ kind: "counting" }, "isobloom"],
      [{ kind: "classic", format: "raw", seed: "7" }, "isobloom"],
    ]) {
      await enter("#build-form", fields);
      const { name, bytes } = await build();
      const [inPage, inNode, command] = await page.locator("#built-code pre").allTextContents();
      assert.equal(name, await visitor.text("#built-name"));
      assert.ok(inPage.includes(`from "${entry}";`), inPage);
      sh.write(name, bytes);
      for (const code of [`${fetchFile}\n${inPage}`, inNode]) {
        const program = `${code}\nconsole.log(filter.has("cow"));`;
        assert.equal(sh.ok("node --input-type=module", program), "true\nfalse\n", code);
      }
      assert.equal(sh.ok(command), `${key}\n`);
    }
    assert.ok(!sh.names().includes("x"));
  },
);

testPage(
  "a long paste is held as a file, with what was typed around it",
  "build",
  async (visitor, sh) => {
    const { page } = visitor;
    const pasted = range(30_000, (i) => `key${i}\n`).join("");
    await page.fill("#build-list textarea", "first\n");
    await page.evaluate((text) => navigator.clipboard.writeText(text), pasted);
    await page.keyboard.press("ControlOrMeta+V");
    await visitor.sees("#build-list .preview tbody", /^1first2key0/);
    assertSameBytes((await visitor.build()).bytes, builtByCommand(sh, `first\n${pasted}`));
    await page.click("#build-list >> text=Remove");
    assert.equal(await page.inputValue("#build-list textarea"), "first\n");
  },
  WITH_CLIPBOARD,
);

testPage("a bad list or option names its cause, and offers no file", "build", async (visitor) => {
  const { page, enter, sees, pick } = visitor;
  await page.click("#build-start");
  await sees("#build-problem", "no list yet");
  await page.click("text=For another system");
  await pick(PICKER, "list.txt", "1");
  await visitor.build();
  for (const [list, fields, message] of [
    [Buffer.from("a\ncafé", "latin1"), {}, /line 2: invalid UTF-8.*“Encoding”/],
    [Buffer.from("\ufeffa\n\ud800b", "utf16le"), {}, /invalid utf-16le/],
    [Buffer.from("\ufeffa\nb", "utf16le").subarray(0, -1), {}, /invalid utf-16le/],
    [Buffer.concat([gzipSync("a\n"), gzipSync("b\n")]), {}, /several joined together/],
    ["1\n\nx", { keyType: "integer" }, /line 3: .*Mend that line/],
    ["1", { format: "guava", scheme: "xxh128" }, /guava.*xxh128/],
    ["1", { errorRate: "5" }, /“Error rate” must be above 0 and below 1, not 5/],
    ["1", { capacity: "1.000" }, /Write “Capacity” as a whole number/],
    ["1", { capacity: "1e11", errorRate: "1%", format: "isobloom" }, /larger than this page/],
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

testPage("cancelling ends the build, and the next build is whole", "build", async (visitor, sh) => {
  const { page, pick, sees } = visitor;
  // The slowest scheme, so that it takes many seconds.
  sh.write("long.txt", "k\n".repeat(10_000_000));
  await page.setInputFiles(PICKER, sh.path("long.txt"));
  await page.click("text=For another system");
  await visitor.enter("#build-form", { scheme: "jennifer" });
  await page.press("#build-start", "Enter");
  await sees("#build-status", "Reading the keys");
  await page.press("#build-cancel", "Enter");
  await sees("#build-status", "Cancelled.");
  assert.ok(await page.isHidden("#built-save"));
  await sees(":focus", "Build");

  await pick(PICKER, "short.txt", "a\nb");
  assertSameBytes((await visitor.build()).bytes, builtByCommand(sh, "a\nb", "--scheme jennifer"));
});
