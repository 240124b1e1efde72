// Rules 1 to 4 of docs/lists.md: what is refused, and what only looks a little like it.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { range } from "../support/helpers.js";
import { badLine, sample, testReaders } from "./support.js";

const lines = (make, count = 40) => range(count, make).join("\n");
const HASH = "d4".repeat(16);
const linesOf = (list) => `${list}`.match(/\S(.*\S)?/g);

testReaders("a plain list that is something else is refused, unless as written", async (read) => {
  for (const [list, line, message] of [
    [sample("contacts.csv"), 1, /cells 1 "id", 2 "name", 3 "Email", 4 "city".*`column`.*NUMBER\./],
    ["Title;;\na;b;c\n1;2;3", 2, /1 "a", 2 "b", 3 "c".*`delimiter` ";"/],
    ["Opt-outs\nMay\nid\temail\n1\ta\n2\tb\n", 3, /`delimiter` tab/],
    ['id,item\n1,TV 55",x\n2,TV 40",y\n3,PC,z', 2, /3 "x"/],
    ['id,to\n1,"Flat 2\nHigh St\nLeeds"\n2,"a\nb\nc"', 1, /1 "id", 2 "to"/],
    ["tag,n\n#a,1\nb,2", 1, /NUMBER\. If each/],
    ["::1 a#ad\n::1 b", 1, /`comment` "#"/],
    ["ant    7\ni love you  5", 2, /hold a space, so extract the keys first\. If each/],
    ["a|b\nc|d", 1, /`delimiter` "\|"/],
    ["a,,\nb,,", 1, /1 "a", 2 "", 3 ""/],
    ["# words\nant  7\nbee    12", 2, /1 "ant", 2 "7".*`delimiter` space `comment` "#"/],
    ["0.0.0.0 a b\n::1\tc", 1, /3 "b".*`delimiter` space\. NUMBER- takes every cell/],
    ["192.0.2.1:80\n192.0.2.2:443", 1, /1 "192.0.2.1", 2 "80".*`delimiter` ":"/],
    [`${HASH}:1\n${HASH}:2`, 1, /2 "1".*`delimiter` ":"/],
    [`${HASH} *a\n${HASH} *b`, 1, /`delimiter` space/],
    [lines((at) => range(300, (cell) => `c${at + cell}`).join()), 1, /, \.\.\..*`asWritten`$/],
    ...["*.a.x", "||a.x^$third-party", "address=/a.x/::", "192.0.2.0/24 ; spam", "2001:db8::/32"]
      .concat("192.0.2.0-192.0.2.9")
      .map((pattern) => [`b.x\n${pattern}\n${pattern}`, 2, /patterns.*Extract/]),
    ["\n<!doctype html>\n<p>Not found", 2, /HTML.*extract/],
    ['<HTML lang="en">', 1, /HTML/],
    [lines((at) => `{"email": "a${at}@example.com"}`), 1, /JSON.*Extract/],
    ...[[{ a: 1 }], ["a"], [1, 2], { rows: [] }, []].flatMap((value) => [
      [JSON.stringify(value), 1, /JSON/],
      [JSON.stringify(value, null, 2), 1, /JSON/],
    ]),
    ['"a"\n"b"\nc', 1, /"a" is quoted.*`column`.*`field` 1/],
  ]) {
    await assert.rejects(read(list), badLine(line, message), `${list}`);
    assert.deepEqual((await read(list, { asWritten: true }, [])).keys, linesOf(list), `${list}`);
  }
  const page = "<!DOCTYPE html>\n<title>Not found</title>";
  await assert.rejects(read(page, { field: "2-", delimiter: "space" }), badLine(1, /HTML/));
});

testReaders("ordinary lists need no option", async (read) => {
  for (const list of [
    lines((at) => `https://example.com/${at}${at % 5 ? "" : "?at=51.5,-0.1"}`),
    "https://example.com/a,b\nhttps://example.com/c",
    "Ann Lee\nDoe, Jo\nMax Roe\nZoë Müller",
    lines((at) => ["hunter2", "pass,word", '"secret"', "a;b", "abc:123", "{x}", "|||"][at % 7]),
    lines((at) => `Order ${at}`),
    lines((at) => `#tag${at}, and more`),
    lines((at) => `10.0.0.${at}`),
    lines((at) => `2001:db8::${at}`),
    lines((at) => `00:1a:2b:3c:4d:${at}`),
    lines((at) => `2026-01-01 10:00:${at}`),
    lines((at) => `192.0.2.1/${at}.html`),
    lines((at) => `${HASH}${at}`),
    lines((at) => `<${at}@example.com>`),
    lines((at) => `\ta${at}@example.com\t`),
    "{00000000-0000-0000-0000-000000000000}",
    "[Doe, Jo]\nMax",
    "[::1]\n[\n{",
    "a,b",
    "Flat #4\nhttps://example.com/#top",
    "zoë\nмоло\u0301ко\nẹ\u0301\ni\u0307\ng\u0303",
  ]) {
    assert.deepEqual((await read(list)).keys, linesOf(list), list);
  }
});

testReaders("a list is judged by its first 1,000 lines that are not blank or #", async (read) => {
  const start = `${"\n# a,b\n".repeat(600)}${"a\n".repeat(499)}`;
  const rows = "a,b\n".repeat(2000);
  await assert.rejects(read(start + rows, {}, [999]), badLine(1700, /a table/));
  assert.equal((await read(`${start}a\n${rows}`, {}, [999])).keys.length, 3100);
});

testReaders("a line that holds more than its key is refused anywhere", async (read) => {
  for (const count of [3, 1500]) {
    for (const filler of ["key", "clé"]) {
      const keys = `${filler}\n`.repeat(count);
      for (const [line, message, options] of [
        ['"Crane, Inc."', /"Crane, Inc\." is quoted/],
        ['"5"" disk"', /is quoted/],
        ["a.example # spam", /ends in a comment.*`field` 1 `delimiter` space/, { comment: "#" }],
        ["Zoë".normalize("NFD"), /accent.*NFC/],
        ["Viê\u0323t", /accent.*NFC/],
        ["Zoë".normalize("NFD"), /accent.*NFC/, { field: 1 }],
      ]) {
        const list = `${keys}${line}\n${keys}`;
        await assert.rejects(read(list, options, [777]), badLine(count + 1, message), line);
        assert.equal((await read(list, { ...options, asWritten: true }, [])).keys[count], line);
      }
    }
  }
  assert.deepEqual((await read('"a,b"\nc', { quotes: false })).keys, ['"a,b"', "c"]);
});

testReaders("a Latin letter and an accent are refused exactly if NFC joins them", async (read) => {
  const letters = range(0x2000, (point) => String.fromCodePoint(point)).filter((letter) =>
    /\p{Script=Latin}/u.test(letter),
  );
  for (let accent = 0x300; accent < 0x340; accent++) {
    const pairs = letters.map((letter) => letter + String.fromCodePoint(accent));
    const joined = pairs.filter((pair) => pair.normalize("NFC").length === 1);
    const apart = pairs.filter((pair) => !joined.includes(pair));
    assert.deepEqual((await read(apart.join("\n"), {}, [])).keys, apart);
    for (const pair of joined) await assert.rejects(read(pair, {}, []), badLine(1, /NFC/), pair);
  }
});

testReaders("a row above the header is skipped only if it can hold no key", async (read) => {
  const EMAIL = { column: "email" };
  for (const table of [
    "Opt-outs\nExported by jo@x\nemail,name\na,Al",
    "Opt-outs,,May\nid,email,name\n1,a,Al",
    "Total records:,2\n\nid,name,email\n1,Al,a",
    "Created May 1, 2024\n\nid\temail\n1\ta",
    "Report\nEmail\nid,email\n1,a",
    "\n,\nemail\na",
  ]) {
    assert.deepEqual((await read(table, EMAIL)).keys, ["a"], table);
  }
  for (const [table, line, message] of [
    ["al,1\nemail,n\na,2", 1, /"al" stands above.*line 2.*`skip` 1.*`field` 1$/],
    ['"Opt\r\nouts"\n\n1;al\nid;email\n2;a', 4, /`skip` 4.*`field` 2 `delimiter` ";"$/],
    ["al\nbo\nemail\na", 1, /`skip` 2\. Otherwise leave out `column`$/],
    ["al\nemail", 1, /`skip` 1/],
  ]) {
    await assert.rejects(read(table, EMAIL), badLine(line, message), table);
  }
  const { rows } = await read('al,"1\n\xff\nemail,n\na,2', { ...EMAIL, skip: 2 });
  assert.deepEqual(rows, [{ line: 4, key: "a", text: "a,2" }]);
  assert.deepEqual((await read("a,b\nc,d\ne", { skip: 2 })).rows, [
    { line: 3, key: "e", text: "e" },
  ]);
});

testReaders("a header may stand behind the comment mark", async (read) => {
  const options = { column: "url", comment: "#" };
  for (const table of [
    "# feed\n# id,url\n# more\n1,a\n2,b",
    "# See our site, url\n# url,id\na,1\nb,2",
    "# id,url\n1,a\n# url,id\nb,2",
    "# url\nid,url\n1,a\n2,b",
    "# columns: id, url\nid,url\n1,a\n# url,id\n2,b",
  ]) {
    assert.deepEqual((await read(table, options)).keys, ["a", "b"], table);
  }
  assert.equal((await read("# id,url\n1,a", options)).header, "# id,url");
  const either = "# Sorted by, url\nurl,id\na,1";
  await assert.rejects(read(either, options), badLine(2, /both this row and line 1.*`skip` 1/));
});

testReaders("a plain line loses the white space that a cell does", async (read) => {
  const spaces = [..." \t\v\u00a0\u2003\u200b\u200e\u202c\u205f\u3000\ufeff"];
  const padded = spaces.flatMap((space) => [`${space}é`, `é${space}`, space, "é", "é", "é"]);
  const { keys } = await read(
    `${"é\n".repeat(1000)}${padded.join("\n")}${"\né".repeat(99)}`,
    {},
    [],
  );
  assert.deepEqual(keys, Array(1099 + 5 * spaces.length).fill("é"));
  assert.equal((await read("Cisco \n\tIBM\n  \nSun Micro\r\n\ufeffHP")).trimmed, 2);
  assert.equal((await read("Cisco \n", { raw: true })).trimmed, 0);
  assert.equal((await read("1, a \n", { field: 2 })).trimmed, 0);
});

testReaders("an input that is no list is named for what it is", async (read) => {
  for (const [input, message] of [
    [gzipSync("email\na\n"), /this is a gzip file/],
    [Buffer.from("PK\x03\x04\x0a\0\0\0"), /this is a zip file or a spreadsheet/],
    [Buffer.from("\ufeffemail\na\n", "utf16le"), /this is UTF-16LE text.*`encoding`/],
    [Buffer.from("\ufeffemail\na\n", "utf16le").swap16(), /this is UTF-16BE text/],
  ]) {
    for (const options of [{}, { column: "email" }]) {
      await assert.rejects(read(input, options), badLine(1, message));
    }
  }
});
