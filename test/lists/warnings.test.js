// What the reader says of a list that it may have been given the wrong options for.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { range } from "../support/helpers.js";
import { badLine, sample, testReaders } from "./support.js";

const lines = (make) => range(40, make).join("\n");

testReaders(
  "a table that is read as a plain list names the options that it needs",
  async (read) => {
    for (const [list, expected] of [
      [sample("contacts.csv"), /a table.*`column` NAME.*`field` NUMBER$/],
      [sample("contacts-semicolon.csv"), /a table.*`column`/],
      [sample("hosts.txt"), /a hosts file.*`field` 2 `delimiter` space `comment` "#"/],
      [sample("hashes.txt"), /`field` 1 `delimiter` :/],
      [lines((at) => `{"email": "a${at}@example.com", "n": 1}`), /JSON.*jq -r/],
      ...[
        range(40, (n) => ({ email: `a${n}@x`, n })),
        range(40, (n) => `a${n}@x`),
        range(40),
      ].flatMap((rows) => [
        [JSON.stringify(rows), /JSON/],
        [JSON.stringify(rows, null, 2), /JSON/],
        [JSON.stringify({ rows }, null, 2), /JSON/],
      ]),
      [lines((at) => `"a${at}@example.com"`), /a quoted column.*`field` 1/],
      [lines((at) => `a${at}@example.com,,`), /a table/],
      [lines((at) => `${at}, a@example.com`), /a table/],
      ["sep=;\nemail\na", /a table/],
      ['"sep=;"\nemail\na', /a table/],
      ["Opt-outs\nMay\nid\temail\n1\ta\n2\tb\n", /a table.*`delimiter` tab/],
    ]) {
      assert.match((await read(list)).warning ?? "", expected, `${list}`);
    }
  },
);

testReaders("a list with an odd comma, colon or quote brings no warning", async (read) => {
  for (const list of [
    lines((at) => `https://example.com/${at}${at % 5 ? "" : "?at=51.5,-0.1"}`),
    "https://example.com/a,b\nhttps://example.com/c\n",
    lines((at) => `Doe, ${"Jo".repeat(at + 1)}`),
    lines((at) => ["hunter2", "pass,word", '"secret"', "a;b", "abc:123", "{x}", "|||"][at % 7]),
    lines((at) => `10.0.0.${at}`),
    lines((at) => `2001:db8::${at}`),
    "a,b",
    "[Doe, Jo]\nMax",
    "[::1]\n[\n{",
    "Flat #4\nApt. #4\nhttps://example.com/#top\nC# # sharp",
    "zoë\nмоло\u0301ко\nẹ\u0301".normalize("NFC"),
    "",
  ]) {
    assert.equal((await read(list)).warning, null, list);
  }
});

testReaders("what may have lost a key is told with its line", async (read) => {
  for (const [list, options, expected] of [
    ["1,Jo,a\n2,Roe, Max,b", { field: 3 }, /^line 2: .*3 cells.*`field` 3/],
    ["0.0.0.0 a\n0.0.0.0 b c", { field: 2, delimiter: "space" }, /^line 2: .*2 cells/],
    [
      "0.0.0.0 a.x b.x\n0.0.0.0 c.x d.x",
      { field: 2, delimiter: "space" },
      /^line 1: .*several hosts/,
    ],
    ...["bücher.de b.x", "*.a.x b.x", "a.x. b.x.", "db db1"].map((names) => [
      `10.0.0.1 ${names}`,
      { field: 2, delimiter: "space" },
      /^line 1: .*several hosts/,
    ]),
    ["a.example. # spam", {}, /^line 1: .*remark/],
    ["0.0.0.0\ta.x\tb.x", { field: 2, delimiter: "tab" }, /^line 1: .*several hosts/],
    ["0.0.0.0\ta.x b.x", { field: 2, delimiter: "tab" }, /^line 1: .*several hosts/],
    ["::1 a.x GET\n::1 b c GET", { field: 2, delimiter: "space" }, /^line 2: .*3 cells/],
    ["# Title 1\n::1 a a.x#b", { field: 2, delimiter: "space" }, /^line 2: .*several hosts/],
    ["# ads\n::1 a a.x # c", { field: 2, delimiter: "space", comment: "#" }, /^line 2: .*hosts/],
    [`${lines((at) => `a${at},1`)}\nb;1\nc;2`, { field: 1 }, /^line 41: .*2 cells.*`field` 1/],
    [`${lines((at) => `a${at}`)}\npassword\nzz`, { column: "password" }, /^line 41: .*`field`/],
    ['k,n\na",1', { column: "k" }, /^line 2: .*ends in a quote/],
    ["password\nsecret\npassword", { column: "password" }, /^line 3: .*read as data/],
    ["id,k,n\n1,a,2\nk,id\nb,3", { column: "k" }, /^line 3: .*If it is a header/],
    ["Sorted by,Email\nEmail,Name\na@x,Jo", { column: "email" }, /^line 2: .*the rows above it/],
    ["Type,Email\nRows,1\n\nEmail,Name\na@x,Jo", { column: "email" }, /^line 4: .*rows above it/],
    ["email,name\na@x,Jo\nphone,email\n1,b@x", { column: "email" }, /^line 3: .*a header/],
    ["id,email\n1,a@x\nemail,phone2\nb@x,5", { column: "email" }, /^line 3: .*a header/],
    [
      `${lines((at) => `a${at}@x`)}\nid,email\n1,b@x`,
      { column: "email" },
      /^line 41: .*were skipped/,
    ],
    ["al@x\nbo@x\nemail\nzed@x", { column: "email" }, /^line 3: .*were skipped/],
    ["Al,+49 151 1\nname,phone\nZed,+49 151 2", { column: "phone" }, /^line 2: .*were skipped/],
    [`a,${"d4".repeat(16)}\nfile,md5`, { column: "md5" }, /^line 2: .*were skipped/],
    ["1,al@x,,Oslo\nid,email,note,city", { column: "email" }, /^line 2: .*were skipped/],
    ["1,,al@x\n3,Bo,bo@x\nid,name,email", { column: "email" }, /^line 3: .*were skipped/],
    ["Of,May\n1,Al,al@x\nid,name,email", { column: "email" }, /^line 3: .*were skipped/],
    ["Al,al@x,,\nBo,,Acme,Oslo\n,,,\nname,email,firm,city", { column: "email" }, /were skipped/],
    ["al@x,Al,\nbo@x,Bo,\nemail,name,note", { column: "email" }, /^line 3: .*were skipped/],
    [",al@x,,,\nid,email,a,b,c", { column: "email" }, /^line 2: .*were skipped/],
    ["17,Al\n18,Bo\nid,name", { column: "id" }, /^line 3: .*were skipped/],
    ["name,mail\nJo,jo@x\nname,email\nMax,max@x", { column: "email" }, /^line 3: .*were skipped/],
    ["name,email,note\nDoe, Jo,jo@x,\nRoe, Al,al@x,", { column: "email" }, /^line 2: .*wrong one/],
    ["name,email,note,n\nAl,al@x,,\nDoe, Jo,jo@x", { column: "email" }, /^line 3: .*wrong one/],
    ["email,name\na@x,Al\nb@x;Jo", { column: "email" }, /^line 3: .*looks like several cells/],
    ["a;1,5\nb;2,5\nc;3,25", { field: 1 }, /several cells.*`delimiter` ";"/],
    ["a;Doe, Jo;1,5\nb;Max;2,5\nc;Sam;3", { field: 1 }, /several cells.*`delimiter` ";"/],
    ["1;Doe, Jo;a\n2;Roe, Max;b", { field: 2 }, /several cells.*`delimiter` ";"/],
    ["k,n\n'+441,1\n'+442,2", { column: "k" }, /those marks were read/],
    ['k,n\n="01",1\n="02",2', { column: "k" }, /^line 2: .*ends in a quote/],
    ['k,n\n"=""01""",1\n"=""02""",2', { column: "k" }, /those marks were read/],
    ["k,n\na,1\nÉlodie,2".normalize("NFD"), { column: "k" }, /^line 3: .*accent.*NFC/],
    ["a\nzoë".normalize("NFD"), {}, /^line 2: .*accent.*NFC/],
    ["id,address,channel\n1,a,email\n2,b,sms", { column: "email" }, /^line 2: .*the rows above it/],
    ["k\na;1\nb;2\nc;3", { column: "k" }, /several cells.*`delimiter` ";"/],
    ["k,n\n'a',1\n'b',2", { column: "k" }, /those marks were read/],
    ["a\nb # an ad\n", { comment: "#" }, /^line 2: .*remark.*`field` 1 `delimiter` space/],
    ["a.example\nb.example\t#spam\n", {}, /^line 2: .*remark.*`field` 1 `delimiter` space/],
  ]) {
    assert.match((await read(list, options)).warning ?? "", expected, list);
  }
});

testReaders("rows of keys above the header are told of, however they were saved", async (read) => {
  const TABLES = [
    ["al@x,Al,", "bo@x,Bo,", "key,name,note"],
    ["al@x,Al", "bo@x,Bo", "key,name,note,city"],
    ["17;1,50", "18;2,50", "key;sum"],
    ["17;Al", "18;Bo", "key,name"],
    ["al@x\t1 Main St, Oslo, NO", "bo@x\t2 High St, Rome, IT", "key\taddress"],
    ["a.example.", "www.b.example/item/12", "key"],
    ["FTP://A.EXAMPLE/", "b.example:8080", "key"],
    [",1500,Al", ",1501,Bo", "id,key,name,note"],
    ["1337x.example", "4.example:80", "key"],
    ["10.0.0.1,a", "555.123.4567,b", "key,note,more"],
    ["Al,al@x", "Bo,bo@x", "name,key,note"],
    ["a.example", "https://b.example/", "key"],
    ["555-123-4567,Al", "(555) 123-4568,Bo", "key,name,note"],
    [...range(2, (n) => `e23e4567-e89b-12d3-a456-42661417400${n},,`), "key,name,note"],
  ];
  for (const [first, second, header] of TABLES) {
    for (const between of [[], [""], [",,"], ["Contacts"]]) {
      for (const end of ["\n", "\r\r\n"]) {
        const table = [first, second, ...between, header].join(end);
        assert.match((await read(table, { column: "key" })).warning ?? "", /were skipped/, table);
      }
    }
  }
});

testReaders("titles, and spaces that the header has too, bring no warning", async (read) => {
  for (const table of [
    "Exported by jo@x\n2024-05-01\nemail\na",
    "Total records:,2\n\nid,email,name\n1,a,Al",
    "Exported by,jo@x,\n,,\nid,email,name\n1,a,Al",
    "Exported by,jo@x,\n\nid,email,name\n1,a,Al",
    "Rows,1500\nAccount,12345\nid,email,name\n1,a,Al",
    "Rows,1500\nExported by,jo@x\n\nid,email,name\n1,a,Al",
    "Created May 1, 2024\nPrinted May 2, 2024\n\nid\temail\tname\n1\ta\tAl",
    "15 Dec 2024\n01-Feb-2024\n2024-05-01 - 2024-05-31\n2024-05-01T10:00:00.123Z\nemail\na",
    "Owner,jo@x\nChecked by,al@x\n01.05.2024\nemail,name\na,Al",
    "Owner,jo@x\nemail,name\na,Al",
    "name, email, note\nAl, a",
    'name,email,note\n"Doe, Al",a',
  ]) {
    const { keys, warning } = await read(table, { column: "email" });
    assert.deepEqual({ keys, warning }, { keys: ["a"], warning: null }, table);
  }
});

testReaders("a hosts file with a name a row brings no warning", async (read) => {
  const options = { field: 2, delimiter: "space", comment: "#" };
  assert.equal((await read("0.0.0.0 a # an ad\n0.0.0.0 b", options)).warning, null);
  for (const row of ["1 a.x b.x", "10.0.0.1 /a.html GET", "10.0.0.1 a.x 200", "::1 a.x#ads here"]) {
    assert.equal((await read(row, options)).warning, null, row);
  }
  for (const [row, others] of [
    ["::1 a.x # ad", { comment: undefined }],
    ["::1 a.x REM ad", { comment: "REM" }],
    ["::1 a.x\n::1 b.x#ad server", {}],
    ["::1 a.x — ad", { comment: "—" }],
    ["10.0.0.1\tAlice Smith", { delimiter: "tab" }],
  ]) {
    assert.equal((await read(row, { ...options, ...others })).warning, null, row);
  }
});

testReaders("the keys of a plain list that lost blanks are counted", async (read) => {
  assert.equal((await read("Cisco \n\tIBM\n  \nSun Micro\r\n\ufeffHP")).trimmed, 2);
  assert.equal((await read("Cisco \n", { raw: true })).trimmed, 0);
  assert.equal((await read("1, a \n", { field: 2 })).trimmed, 0);
});

testReaders("an input that is no list is named for what it is", async (read) => {
  for (const [input, message] of [
    [gzipSync("email\na\n"), /this is a gzip file/],
    [Buffer.from("PK\x03\x04\x0a\0\0\0"), /this is a zip file or a spreadsheet/],
    [Buffer.from("\ufeffemail\na\n", "utf16le"), /this is UTF-16LE text/],
    [Buffer.from("\ufeffemail\na\n", "utf16le").swap16(), /this is UTF-16BE text/],
  ]) {
    for (const options of [{}, { column: "email" }]) {
      await assert.rejects(read(input, options), badLine(1, message));
    }
  }
});
