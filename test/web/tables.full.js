import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Filter } from "isobloom";
import { assertSameBytes, range } from "../support/helpers.js";
import { builtByCommand, FRUIT, sample, sheet, testPage, VIEWPORTS } from "./site.js";

const PICKER = "#build-list [type=file]";
const ADDRESSES = ["Jo.Doe@Example.com", "max@example.com", "ÉLODIE@example.org"];

const previewed = async ({ rows }, list) => (await rows(`${list} .preview`)).map(([, key]) => key);

const ASKS = "Click the column";
const numbered = (count, keyOf) => range(count, (i) => keyOf(i + 1));
const cellsIn = (name, pattern) => readFileSync(sample(name), "utf8").match(pattern);
const TWO = ["jo@example.com", "max@example.org"];
const HOSTS = ["localhost", "localhost", "ip6-localhost", "ip6-loopback"].concat(
  ["ads", "track", "pixel", "beacon"].map((name) => `${name}.example`),
);

/** For each sample: the refusals and the steps that a person takes, then the keys that it holds. */
const SAMPLES = {
  "adblock.txt": [[/patterns.*Extract the names/]],
  "cidr.txt": [[/patterns or ranges/]],
  "dnsmasq.txt": [[/patterns/]],
  "wildcard.txt": [[/patterns/]],
  "html-page.txt": [[/HTML/]],
  "json-array.json": [[/JSON.*Extract the keys/]],
  "checksums.txt": [[ASKS, "Column 1"], cellsIn("checksums.txt", /^\w{64}/gm)],
  "commented-header.csv": [
    [ASKS, "url"],
    ["http://a.example.com/x", "http://b.example.com/y"],
  ],
  "contacts.csv": [
    [ASKS, "email"],
    [...TWO, "sam@example.net"],
  ],
  "hosts.txt": [[ASKS, "Column 2"], HOSTS],
  "ip-and-count.txt": [[ASKS, "Column 1"], numbered(12, (i) => `192.0.2.${i}`)],
  "mixed-encoding-passwords.txt": [
    [/line 2: .*“Keep every byte”/, { raw: true }],
    ["letmein", Buffer.from("señor99", "latin1"), "café-1", "hunter3"],
  ],
  "name-among-keys.txt": [[], ["letmein", "qwerty", "dragon", "password", "monkey"]],
  "crlf-passwords.txt": [[], ["letmein", "hunter3", "opensesame"]],
  "one-column.csv": [
    [ASKS, "Company"],
    ["Acme", "Bolt", "Crane, Inc.", "Delta", "Echo"],
  ],
  "sorted-with-header.csv": [
    [ASKS, "Column 1"],
    ["alice", "bob", "carol", "user", "zed"],
  ],
  "title-with-commas.csv": [[ASKS, "Email"], TWO],
  "wide-title.csv": [[ASKS, "Email"], TWO],
  "unquoted.tsv": [
    [/line 2: .*“Quotes enclose cells”/, { quotes: false }, ASKS, "email"],
    [..."abcd"].map((name) => `${name}@example.com`),
  ],
  "word-and-count.txt": [[ASKS, "Column 1"], cellsIn("word-and-count.txt", /secret\d+/g)],
};

for (const [size, viewport] of Object.entries(VIEWPORTS)) {
  const body = async (visitor) => {
    const { page, sees } = visitor;
    assert.deepEqual(Object.keys(SAMPLES).sort(), readdirSync(sample("")).sort());
    for (const [name, [steps, keys]] of Object.entries(SAMPLES)) {
      if (size === "phone" && !/hosts|title|one-column/.test(name)) continue;
      await page.setInputFiles(PICKER, sample(name));
      for (let i = 0; i < steps.length; i += 2) {
        const [refusal, step] = steps.slice(i);
        await sees("#build-list .problem", refusal);
        await page.$eval("#build-form", (form) => form.requestSubmit());
        await sees("#build-problem", refusal);
        assert.ok(await page.isHidden("#built"), name);
        if (typeof step === "string") await visitor.chooseColumn("#build-list", step);
        else if (step) await visitor.setListOptions("#build-list", step);
        else assert.ok(await page.isHidden("#build-list .picker"), name);
      }
      if (keys) assertSameBytes((await visitor.build()).bytes, Filter.from(keys).dump(), name);
    }
  };
  testPage(`each sample is read rightly or refused, on a ${size}`, "build", body, { viewport });
}

testPage("each option that a message names can be given", "build", async (visitor) => {
  const { page, pick, sees, chooseColumn, setListOptions, build } = visitor;
  const late = `${range(3000).join("\n")}\n`;
  for (const [list, column, refusal, options, keys] of [
    ["a,1\nb,2,3\nc,4", "Column 2", "“Column number” 2-", { onward: true }, [..."1234"]],
    ["a,1\n#,x,y\nb,2", "Column 2", "“Comment mark”", { comment: "#" }, ["1", "2"]],
    ["*.a\n*.b", null, "“Take keys as written”", { asWritten: true }, ["*.a", "*.b"]],
    ['a,b\n1,2\n3,"4\n5,6', null, "line 3: a quote never closes", null, null],
    [`${late}e\u0301`, null, "line 3001", { asWritten: true }, `${late}e\u0301`.split("\n")],
  ]) {
    await pick(PICKER, "list.txt", list);
    if (column) await chooseColumn("#build-list", column);
    await page.press("#build-start", "Enter");
    await sees("#build-problem", refusal);
    if (!options) continue;
    await setListOptions("#build-list", options);
    assertSameBytes((await build()).bytes, Filter.from(keys).dump(), refusal);
  }

  await pick(PICKER, "list.txt", "Made,today\nuser,id\nbee,2");
  await chooseColumn("#build-list", "Made");
  await page.click("#build-list summary");
  await setListOptions("#build-list", { skip: "1" });
  await chooseColumn("#build-list", "user");
  assertSameBytes((await build()).bytes, Filter.from(["bee"]).dump());

  await page.setInputFiles(PICKER, sample("crlf-passwords.txt"));
  await page.click("#build-list summary");
  await setListOptions("#build-list", { raw: true });
  assertSameBytes((await build()).bytes, Filter.from(["letmein ", "hunter3", "opensesame"]).dump());
});

testPage("a sheet gives the same filter however it was saved", "build", async (visitor, sh) => {
  const { page, sees, chooseColumn, build } = visitor;
  const expected = builtByCommand(sh, ADDRESSES.join("\n"));
  for (const name of ["comma.csv", "semicolon-quoted.csv", "tab-utf16.csv", "windows-1252.csv"]) {
    await page.setInputFiles(PICKER, sheet(name));
    if (name.includes("1252")) {
      await sees("#build-list .problem", /line 7: invalid UTF-8.*“Encoding”/);
      await visitor.setListOptions("#build-list", { encoding: "windows-1252" });
    }
    await sees("#build-list .problem", ASKS);
    await chooseColumn("#build-list", "Email");
    assert.deepEqual(await previewed(visitor, "#build-list"), [...ADDRESSES, "(empty cell)"]);
    assertSameBytes((await build()).bytes, expected, name);
  }
});

testPage(
  "shows a pasted table's cells, and takes a column or whole lines",
  "build",
  async (visitor, sh) => {
    const { page, chooseColumn, build } = visitor;
    const table = '7,,ann\n"8,5",x,bo\n';
    await page.fill("#build-list textarea", table);
    await chooseColumn("#build-list", "Column 3");
    assert.deepEqual((await visitor.rows("#build-list .picker")).slice(2), [
      ["7", "", "ann"],
      ["8,5", "x", "bo"],
    ]);
    assertSameBytes((await build()).bytes, builtByCommand(sh, "ann\nbo"));
    await chooseColumn("#build-list", "Each whole line is a key");
    assertSameBytes((await build()).bytes, builtByCommand(sh, table, "--as-written"));

    const hashes = ["64bd05d891425661", "917ee46db0cda4c4"];
    await page.fill("#build-list textarea", "");
    await page.fill("#build-list textarea", hashes.map((hash) => `${hash}:3\n`).join(""));
    await chooseColumn("#build-list", "Column 1");
    assertSameBytes((await build()).bytes, builtByCommand(sh, hashes.join("\n")));
  },
);

testPage(
  "uses every list that is dropped, or says which is at fault",
  "build",
  async (visitor, sh) => {
    const { drop, sees, chooseColumn, build } = visitor;
    const expected = builtByCommand(sh, "ant\nbee\ncow");
    const commas = "ant,1\nbee,2\n";
    const named = "id,name\n1,ant\n2,bee";
    for (const [files, column, refusal] of [
      [{ "a.txt": "ant\nbee", "b.txt.gz": gzipSync("\ufeffcow\n") }],
      [{ "a.csv": commas, "b.txt": "cow\n" }, "Column 1"],
      [{ "a.csv": named, "b.csv": "Name\tid\r\ncow\t3\r\n" }, "name"],
      [{ "a.csv": commas, "b.csv": "cow;3\ndoe;4\n" }, "Column 1", "In b.csv: The delimiter"],
      [{ "a.csv": named, "c.csv": "id,phone\n3,555" }, "name", /In c\.csv: .*phone/],
      [{ a: "ant", b: Buffer.from("\ufeffbee", "utf16le") }, null, "mix UTF-8 and UTF-16LE"],
    ]) {
      await drop("h1", files);
      await sees("#build-list .held", Object.keys(files)[1]);
      if (column) await sees("#build-list .problem", `In a.csv: ${ASKS}`);
      if (column) await chooseColumn("#build-list", column);
      if (refusal) await sees("#build-list .problem", refusal);
      else assertSameBytes((await build()).bytes, expected);
    }
  },
);

testPage("says what a file is, if it is no list", "build", async (visitor, sh) => {
  const { page, pick, sees } = visitor;
  sh.ok(`${FRUIT} -o fruit.ibf`);
  for (const [bytes, words] of [
    [readFileSync(sheet("sheet.xlsx")), /a spreadsheet, not a list.*save it as text/],
    [readFileSync(sheet("sheet.xls")), /Excel file, not a list.*save it as text/],
    [gzipSync("ant\nbee").subarray(0, -3), /gzip file is cut short/],
    [Buffer.from(Uint32Array.of(0xfeff, 0x61).buffer), /cannot decode UTF-32LE/],
    [sh.read("fruit.ibf"), /a filter, not a list/],
  ]) {
    await pick(PICKER, "list", bytes);
    await sees("#build-list .problem", words);
    await page.press("#build-start", "Enter");
    await sees("#build-problem", words);
  }
});

testPage(
  "a row of a hosts file is present if any of its names is",
  "check",
  async (visitor, sh) => {
    await visitor.openFilter("f.ibf", builtByCommand(sh, "track.example", "-p 1e-6"));
    await visitor.page.setInputFiles("#check-list [type=file]", sample("hosts.txt"));
    await visitor.chooseColumn("#check-list", "Column 2");
    await visitor.sees("#list-summary", "5 rows: 1 probably present");
    const row = ["4", "ads.example track.example", "probably present"];
    assert.deepEqual((await visitor.rows("#list-rows"))[2], row);
  },
);

testPage("checks a sheet by a column, and gives whole rows back", "check", async (visitor, sh) => {
  const { page, sees, openFilter, chooseColumn, download } = visitor;
  await openFilter("opt-outs.ibf", builtByCommand(sh, "max@example.com", "-i -p 1e-6"));
  await page.setInputFiles("#check-list [type=file]", sheet("comma.csv"));
  await sees("#check-list .problem", ASKS);
  assert.ok(await page.isHidden("#list-answers"));

  await chooseColumn("#check-list", "Email");
  await sees("#list-summary", "4 rows: 1 probably present, 3 certainly absent.");
  assert.equal(
    `${(await download("#list-save")).bytes}`,
    `answer,id,name,Email,note
absent,1,"Doe, Jo",Jo.Doe@Example.com,
present,2,"Roe ""Max""",max@example.com,"Flat 2
High Street"
absent,3,Élodie,ÉLODIE@example.org,a; b
absent,4,No address,,
`,
  );
  for (const [choice, flag] of [
    ["present", ""],
    ["absent", "-v"],
  ]) {
    await page.selectOption("#list-choice", choice);
    const { name, bytes } = await download("#list-save");
    assert.equal(name, `comma-${choice}-opt-outs.csv`);
    const printed = sh.ok(`isobloom check ${flag} --column email filter ${sheet("comma.csv")}`);
    assert.equal(`${bytes}`, printed);
  }
});
