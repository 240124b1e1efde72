// Tables as people and spreadsheets save them.
import assert from "node:assert/strict";
import { outOfRange, range, wrongType } from "../support/helpers.js";
import { badLine, sample, testReaders } from "./support.js";

const EMAIL = { column: "email" };
const HOSTS = { field: 2, delimiter: "space", comment: "#" };

/** Enough sound rows for the reader to take its fast path. */
const FILLER = range(60, (at) => `${at},user${at}@example.com,Leeds\n`).join("");
const FILLER_KEYS = range(60, (at) => `user${at}@example.com`);
const amongRows = (rows) => `id,email,city\n${FILLER}${rows}\n${FILLER}`;

testReaders("a row comes back as it was written, at its first line", async (read) => {
  const { rows, header } = await read(sample("contacts.csv"), EMAIL);
  assert.equal(header, "id,name,Email,city");
  assert.deepEqual(rows, [
    { line: 2, key: "Jo.Doe@Example.com", text: '1,"Doe, Jo",Jo.Doe@Example.com,Leeds' },
    {
      line: 3,
      key: "max@example.com",
      text: '2,"Roe ""Max""",max@example.com,"Flat 2\r\nHigh Street"',
    },
    { line: 5, key: "ÉLODIE@example.org", text: "3,Élodie,ÉLODIE@example.org,Lyon" },
    { line: 6, key: null, text: "4,No address,,Oslo" },
  ]);
});

const GIVE_A_AND_B = {
  "semicolons and a decimal comma": "n;email\n1,5;a\n2,5;b",
  tabs: "name\temail\nDoe, Jo\ta\n\tb\n",
  pipes: "| id | email |\n| 1 | a |\n| 2 | b |\n",
  "lines that end in CR": "id,email\r1,a\r2,b\r",
  "marks, and a name in another case": '\ufeff"EMAIL",id\na,1\n\ufeff"b",2',
  "a stated delimiter": "sep=:\nid:email\n1:a\n2:b",
  "a stated delimiter that the header belies": "sep=;\nid,email\n1,a\n2,b",
  "titles and empty rows": 'The "best" list of May\n,,\n\nid,email\n\n1,a\n , \n"",""\n2,b\n\n',
  "a header with a line end in it": '"first\r\nname";email\nJo;a\nMax;b',
  "a title that is the name": "Email\n\nid,email\n1,a\n2,b",
  "the same from a spreadsheet": "Email;;\n;;\nid;name;Email\n1;Jo;a\n2;Max;b",
  "the same above a first column": "Email,\nemail,id\na,1\nb,2",
  "padded quotes": 'name, email\n "Doe, Jo" , "a" \n\t"Roe"\t,\t" b\n"',
  "spaces that do not look it": 'id,\u00a0email\u00a0\n1,\u00a0a\u202f\n2,\u00a0"\u3000b\u200b"',
  "marks of direction": "id,email\n1,\u202aa\u202c\n2,\u200eb\u200f",
  "a quote inside an unquoted cell": 'size,email\n5" disk,a\n3" disk,b',
  "one column": 'email\n"a"\n\nb,,\n',
  "a delimiter after each row": "id,email\n1,a,\n2,b,\n",
  "a delimiter after the header alone": "id,email,\n1,a\n2,b\n",
  "rows that leave out their last cells": "id,email,city\n1,a\n2,b,Oslo\n",
  "the header again": 'id,email\n1,a\n\ufeff"ID","Email"\n2,b',
  "the header again, in another order": "id,email\n1,a\nemail,id\nb,2",
};

testReaders("a table gives its keys however it was saved", async (read) => {
  for (const [name, table] of Object.entries(GIVE_A_AND_B)) {
    assert.deepEqual((await read(table, EMAIL)).keys, ["a", "b"], name);
  }
});

testReaders("each option picks the keys that it names", async (read) => {
  for (const [table, options, expected] of [
    [sample("hosts.txt"), HOSTS, ["localhost", "ads.example", "track.example"]],
    [' # a "remark\n0.0.0.0 a#b\n::1 c # "d\n1 C#', HOSTS, ["a", "c", "C#"]],
    ["1:0:0:0:0:0:0:f a#b", HOSTS, ["a"]],
    ['::1 a#was "Acme\n::1 b#was "Acme", now gone\n::1 c#Inc"', HOSTS, ["a", "b", "c"]],
    ["a,1\n\nb,2\n,3", { field: 1 }, ["a", "b", null]],
    ['a,1\nb\n"c;d"', { field: 1 }, ["a", "b", "c;d"]],
    ["sep=;\n1;a,b", { field: 2 }, ["a,b"]],
    ["a;b\n", { field: 1, delimiter: "," }, ["a;b"]],
    ['1¦"a¦b"\n2¦é', { field: 2, delimiter: "¦" }, ["a¦b", "é"]],
    ["1  a\n", { field: 3, delimiter: " " }, ["a"]],
    ["// a\n\t//\tb\n", { field: 3, delimiter: "tab", comment: "//" }, ["b"]],
    ['k\n"a\n# b"\n# "c\nd', { column: "k", comment: "#" }, ["a\n# b", "d"]],
    ['k,n\n"a ""b""",1\n"""",2', { column: "k" }, ['a "b"', '"']],
    ['id,"Ort ""É"""\n1,a', { column: ' ort "é" ' }, ["a"]],
    ["name\nDoe, Jo\nRoe", { column: "name", delimiter: "tab" }, ["Doe, Jo", "Roe"]],
    ["url\n/a;b|c\n/d", { column: "url" }, ["/a;b|c", "/d"]],
    [",password\n0,password\n1,secret", { column: "password" }, ["password", "secret"]],
    ["email,by\na@x,email\n,email\nb,sms|email", EMAIL, ["a@x", null, "b"]],
    ["k,n\nഅവന്\u200d,1", { column: "k" }, ["അവന്\u200d"]],
    ["#a\n  #b\nc\n", { comment: "#" }, ["c"]],
    ["#a\n #b\n", { comment: "#", raw: true }, [" #b"]],
    ["#a\nb", {}, ["#a", "b"]],
    ["id,email", EMAIL, []],
    ["password\nsecret\npassword", { column: "password" }, ["secret", "password"]],
    ["email,channel\na,email\nb,sms", EMAIL, ["a", "b"]],
    ["::1 a b # c\n::1 d", { ...HOSTS, field: "2-" }, ["a", "b", "d"]],
    ['1,a,,"b""","c""",\n2,,\n3,d', { field: "2-" }, ["a", 'b"', 'c"', null, "d"]],
    ['k\tn\n"a\t1\nb"\t2', { column: "k", quotes: false }, ['"a', 'b"']],
    ['k\tn\n"a\nb"\t"1\t2"', { column: "k" }, ["a\nb"]],
    ["a@x,news|offers", { field: 1 }, ["a@x"]],
    ['1,"a;b"', { field: 2 }, ["a;b"]],
  ]) {
    assert.deepEqual((await read(table, options)).keys, expected, `${table}`);
  }
});

testReaders("the rarer rules hold far down a table too", async (read) => {
  for (const [rows, expected, options] of [
    ["id,email,city", []],
    ['"ID","EMAIL","CITY"', []],
    ["email,id,city\na,1,x\nid,email,city", ["a"]],
    [",,", []],
    ['"","",""', []],
    ["1,,x", [null]],
    ["1,a", ["a"]],
    ['1,"a""b",x', ['a"b']],
    ['"1\n",a,x', ["a"]],
    ['1, "a,b" ,x', ["a,b"]],
    ["1,\u00a0é\u00a0,x", ["é"]],
    ["1,a,x\r2,b,x", ["a", "b"]],
    ['1,"a",x', ['"a"'], { quotes: false }],
    ["#1,a,x\n #2,b,x", [], { comment: "#" }],
  ]) {
    const { keys } = await read(amongRows(rows), { ...EMAIL, ...options }, [1000]);
    assert.deepEqual(keys, [...FILLER_KEYS, ...expected, ...FILLER_KEYS], rows);
  }
});

testReaders("a row whose key is in doubt is refused, wherever it stands", async (read) => {
  for (const [row, message] of [
    ["1", /cell 2, but this row has only 1/],
    ["1,Doe, Jo,x", /4 cells and the header 3/],
    ["Doe, Jo,a,", /4 cells and the header 3/],
    ['1,"a,x', /a quote never closes/],
    ['1,"a"b,x', /text follows a closing quote/],
    ['"Doe,a,x\n"Roe",b,x', /text follows a closing quote/],
    ["1,a,\xe9", /invalid UTF-8/],
    ["1,a,\0", /a NUL byte/],
  ]) {
    const latin1 = (text) => Buffer.from(text, "latin1");
    await assert.rejects(read(latin1(amongRows(row)), EMAIL, [999]), badLine(62, message), row);
    const early = `id,email,city\n1,a,x\n${row}`;
    await assert.rejects(read(latin1(early), EMAIL), badLine(3, message), row);
  }
});

testReaders("a table that can be read in two ways gets a message with the cause", async (read) => {
  for (const [table, options, line, message] of [
    [
      "Title\nid;name;E-mail\n1;Jo;a",
      EMAIL,
      2,
      /not among the names 1 "id", 2 "name", 3 "E-mail"$/,
    ],
    [range(40, (at) => `column${at}`).join(), EMAIL, 1, /"column0", .*", \.\.\.$/],
    [",mail\n0,a", EMAIL, 1, /not among the names 1 "", 2 "mail"$/],
    ["\n", EMAIL, 1, /the table is empty/],
    ["email,id,Email\n", EMAIL, 1, /more than once among the names 1 "email", 2 "id", 3 "Email"/],
    ['"Title\nid,email\n', EMAIL, 1, /a quote never closes/],
    ["Email\nMay 2025\nid,email\n1,a", EMAIL, 3, /both this row and line 1 hold the name/],
    ["Channel,Email,\nid,name,email\n", EMAIL, 2, /both this row and line 1/],
    ["Opt-outs, email\nid;name;email\n", EMAIL, 2, /both this row and line 1/],
    ["name,email,city\nDoe, Jo,a,\nRoe,b,\n", EMAIL, 2, /4 cells and the header 3/],
    ["name\nDoe, Jo", { column: "name" }, 2, /another `delimiter`/],
    ["a;1\nb;2", { field: 1 }, 1, /assumes commas.*`delimiter` ";"/],
    ['"a";"Doe, Jo"', { field: 1 }, 1, /assumes commas.*`delimiter` ";"/],
    ["1;Doe, Jo;a", { field: 3 }, 1, /assumes commas.*`delimiter` ";"/],
    ["1\tDoe, Jo\ta", { field: 2 }, 1, /assumes commas.*`delimiter` tab/],
    ["a;1,5\nb;2,5", { field: 1 }, 1, /assumes commas.*`delimiter` ";"/],
    ["1,Jo,a\n2,Roe, Max,b", { field: 3 }, 2, /line 1 has 3 cells.*3 "Max", 4 "b"/],
    ["1,a,x\n2,b", { field: 2 }, 2, /line 1 has 3 cells/],
    ["::1 a\n::1 b c", HOSTS, 2, /`field` 2-/],
    ['k\tn\na\t"1\nb\t2"', { column: "k" }, 2, /a line end and a tab.*`quotes`/],
    ["0.0.0.0 a\n0.0.0.0 # b", HOSTS, 2, /has only 1/],
  ]) {
    await assert.rejects(read(table, options), badLine(line, message), table);
  }
});

testReaders("a misspelt name is told without reading to the end", async (read) => {
  const table = `id,mail\n${"1,a\n".repeat(10_000)}1,email\n`;
  await assert.rejects(read(table, EMAIL, []), badLine(1, /not among the names 1 "id", 2 "mail"/));
});

testReaders("options that make no sense are refused", async (read) => {
  for (const [options, expected] of [
    [{ column: "a", field: 1 }, wrongType(/`column`.*`field`.*not both/)],
    [{ delimiter: ";" }, wrongType(/`delimiter` needs `column` or `field`/)],
    [{ raw: true, field: 1 }, wrongType(/`raw` takes whole lines/)],
    [{ field: 2 ** 40 }, outOfRange(/`field` must be/)],
    [{ column: " " }, outOfRange(/`column` must be/)],
    [{ column: "x".repeat(501) }, outOfRange(/`column` must be/)],
    [{ comment: "" }, outOfRange(/`comment` must be/)],
    ...["", "\\t", '"', "\n"].map((delimiter) => [
      { field: 1, delimiter },
      outOfRange(/`delimiter` must be "tab", "space", or one character/),
    ]),
  ]) {
    await assert.rejects(read("a", options, []), expected);
  }
});

testReaders(
  "a header that comes again far down is followed, however it is written",
  async (read) => {
    const rows = range(40, (at) => `${at},a${at}\n`).join("");
    const late = range(40, (at) => `b${at}`);
    const lateRows = late.map((key) => `${key},1\n`).join("");
    for (const [first, again] of [
      ["id,email", '"email", "id"'],
      ["id,email", "email          ,    id"],
      ['  "id"  ,   "email"  ', "EMAIL,ID"],
      ["роль,email", "email,Роль"],
      ['size 5",email', 'email,"size 5"""'],
      ['"size 5""",email', 'email,size 5"'],
    ]) {
      const { keys } = await read(`${first}\n${rows}${again}\n${lateRows}`, EMAIL);
      assert.deepEqual(keys.slice(40), late, again);
    }
  },
);

testReaders("a row of one cell that says the column's name is data", async (read) => {
  for (const delimiter of ",;\t|") {
    for (const column of ["email", "e,mail"]) {
      const cell = column === "email" ? column : `"${column}"`;
      const table = `${cell}${delimiter}n\na${delimiter}1\n${cell}\n`;
      assert.deepEqual((await read(table, { column })).keys, ["a", column], table);
    }
  }
});

testReaders("a second export with another delimiter is refused far down a table", async (read) => {
  const rows = (delimiter) => range(40, (at) => `user${at}@example.com${delimiter}Jo\n`).join("");
  const joined = `email,name\n${rows(",")}email;name\n${rows(";")}`;
  await assert.rejects(read(joined, EMAIL), badLine(42, /both this row and line 1.*apart/));
  const oneColumn = `email\n${range(40, (at) => `user${at}@example.com\n`).join("")}`;
  for (const delimiter of ",;\t|") {
    const after = `${oneColumn}email${delimiter}name\n${rows(delimiter)}`;
    await assert.rejects(read(after, EMAIL), badLine(42, /both this row and line 1.*apart/));
  }
});
