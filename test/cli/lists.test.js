// Lists as people save them.
import assert from "node:assert/strict";
import { SANITIZED, testCommand } from "../support/command.js";
import { MIB } from "../support/helpers.js";

const KEYS = ["alice", "Zoë Müller", "café €5", "bob"];
const CLEAN = `${KEYS.join("\n")}\n`;
const BOM = "\ufeff";
const utf16le = (text) => Buffer.from(text, "utf16le");

const SAVED_AS = {
  CRLF: `${KEYS.join("\r\n")}\r\n`,
  CR: `${KEYS.join("\r")}\r`,
  "a byte order mark": BOM + CLEAN,
  "joined files with marks": KEYS.map((key) => `${BOM}${key}\r\n`).join(""),
  "blank lines": `\n\r\n${KEYS.join("\n \t\n\n")}\n\n`,
  "stray spaces": KEYS.map((key) => ` \t${key}  \n`).join(""),
  "no final line end": KEYS.join("\n"),
  "UTF-16LE": utf16le(BOM + KEYS.join("\r\n")),
  "UTF-16BE": utf16le(BOM + CLEAN).swap16(),
  "joined UTF-16 files": utf16le(KEYS.map((key) => `${BOM}${key}\r\n`).join("")),
};

testCommand("a list gives the same filter however it was saved", ({ write, ok }) => {
  ok("isobloom build -o clean.ibf", CLEAN);
  assert.equal(ok("isobloom check clean.ibf -k 'Zoë Müller' -k zoë"), "Zoë Müller\n");
  for (const [name, saved] of Object.entries(SAVED_AS)) {
    write(name, saved);
    ok(`isobloom build '${name}' -o - | cmp - clean.ibf`);
    assert.equal(ok("isobloom check -c clean.ibf", saved), "4\n", name);
  }
});

testCommand("a list gives the same filter however it arrives", ({ write, ok }) => {
  write("list", CLEAN);
  write("première liste.txt", KEYS.slice(0, 2).join("\n"));
  write("-rest", utf16le(BOM + KEYS.slice(2).join("\n")));
  ok("isobloom build list -o clean.ibf; mkfifo fifo");
  for (const script of [
    "cat list | isobloom build -o -",
    "isobloom build - -o - <list",
    "isobloom build <(cat list) -o -",
    "cat list >fifo & isobloom build fifo -o -",
    "isobloom build -o - -- 'première liste.txt' -rest",
    "cat ./-rest | isobloom build 'première liste.txt' - /dev/null -o -",
    "{ echo header; cat list; } >titled; { read -r; isobloom build -o -; } <titled",
  ]) {
    ok(`(${script}) | cmp - clean.ibf`);
  }
  ok("isobloom build /dev/stdin -o - | cmp - clean.ibf", CLEAN);
});

testCommand("a mark or a character may be cut between reads", ({ ok, write }) => {
  ok("isobloom build -o one.ibf", "😀\n");
  const trickle = "for b in ff fe 3d d8 00 de; do sleep 0.03; printf \\\\x$b; done";
  assert.equal(ok(`${trickle} | isobloom check one.ibf`), "😀\n");

  const long = Array.from({ length: 50_000 }, (_, i) => `😀漢字漢字漢字漢字${i}`).join("\r\n");
  write("long", utf16le(BOM + long));
  ok("isobloom build -o clean.ibf; isobloom build long -o - | cmp - clean.ibf", long);
});

testCommand("an encoding gives the right text, or is refused by name", (scratch) => {
  const { build, ok, refused, write } = scratch;
  for (const [name, text, underNode] of [
    ["GB18030", `${BOM}😀漢字`, true],
    ["windows-1252", "€5 “œuvre”", true],
    ["windows-31j", "①～－髙\\~", true],
    ["cp932", "①～－髙\\~", false],
    ["Big5-HKSCS", "䏰䰲", false],
    ["UTF-32BE", `${BOM}😀`, false],
  ]) {
    write("text", text);
    ok(`isobloom build text -p 1e-9 -o f; iconv -f UTF-8 -t ${name} text >list`);
    const script = `isobloom check f list --encoding ${name}`;
    if (build === "node" && !underNode) refused(script, new RegExp(`"${name}" is not known`));
    else assert.equal(ok(script), `${text.replace(BOM, "")}\n`, name);
  }
});

testCommand("any other encoding is one --encoding away", ({ ok, write, refused }) => {
  write("list", CLEAN);
  ok("isobloom build list -o clean.ibf");
  for (const name of ["windows-1252", "ISO-8859-15", "UTF-16BE", "UTF-16", "utf8"]) {
    ok(`iconv -f UTF-8 -t ${name} list | isobloom build --encoding ${name} -o - | cmp - clean.ibf`);
  }
  ok("iconv -f UTF-8 -t windows-1252 list >old.txt");
  refused("isobloom build old.txt -o new.ibf", /old\.txt: line 2: invalid UTF-8.*--encoding/);
  refused("isobloom build -o new.ibf", /input: line 1: a NUL.*--encoding/, utf16le(CLEAN));
  refused("isobloom build list --encoding klingon -o new.ibf", /--encoding "klingon"/);
  refused("isobloom build list --encoding latin1 --raw -o new.ibf", /--encoding.*--raw/);
  for (const name of ["UTF-16", "ucs-2", "unicode"]) {
    refused(
      `isobloom build --encoding ${name} -o new.ibf`,
      /no byte order mark.*LE or BE/,
      utf16le(CLEAN),
    );
  }
  ok("test ! -e new.ibf");
});

testCommand("a mark counts for more than --encoding", ({ ok }) => {
  ok("isobloom build -o clean.ibf", CLEAN);
  for (const saved of [BOM + CLEAN, utf16le(BOM + CLEAN)]) {
    ok("isobloom build --encoding latin1 -o - | cmp - clean.ibf", saved);
  }
});

testCommand("iconv gives up the last letter of a list", ({ ok }) => {
  // "P" might start a signature, so all of it is read before any is converted.
  for (const key of ["abc", "P"]) {
    ok("isobloom build -o f", key);
    assert.equal(ok("isobloom check f --encoding windows-1258", key), `${key}\n`);
  }
});

testCommand("bytes that the encoding lacks name their line", ({ refused }) => {
  const build = "isobloom build -o f";
  const unassigned = Buffer.from("a\r\n\r\nb\r\xff\nc\n", "latin1");
  refused(`${build} --encoding cp1253`, /line 4: invalid cp1253/, unassigned);
  refused(build, /line 2: invalid UTF-16LE/, utf16le(`${BOM}a\nb\ud800\n`));
  refused(build, /line 2: invalid UTF-16LE/, utf16le(`${BOM}a\nbc`).subarray(0, -1));
});

testCommand(
  "binary files and filters are not lists",
  ({ ok, write, refused }) => {
    write("book.xlsx", "PK\x03\x04\x14");
    write("list.bz2", "BZh91AY&SY\x01");
    ok("seq 1000 | isobloom build -o f.ibf; isobloom convert f.ibf --hex -o f.hex");
    ok("seq 3 | isobloom build --kind blocked --to parquet -o tiny.sbbf");
    ok("cp $PROJECT/test/fixtures/{libbloom-string.bloom,guava-string.bin} .");
    for (const flags of ["", "--raw", "--encoding latin1"]) {
      refused(`isobloom build list.bz2 ${flags} -o new`, /bzip2.*bunzip2/);
      refused(`isobloom build book.xlsx ${flags} -o new`, /spreadsheet/);
      for (const filter of ["f.ibf", "f.hex", "tiny.sbbf", "libbloom-string.bloom"]) {
        refused(`isobloom add f.ibf ${filter} ${flags}`, /is a filter, not a list/);
      }
    }
    refused("isobloom build guava-string.bin -o new", /line 1: .*binary/);
    refused("isobloom build $PROJECT/build/isobloom -o new", /line 1: .*binary/);
    refused("isobloom build . -o new", /\.: cannot read: Is a directory/);
    refused("isobloom build missing -o new", /missing: cannot read: No such file/);
  },
  SANITIZED,
);

testCommand("a list that only starts like a filter is a list", ({ ok }) => {
  for (const key of ["MZBF", "libbloom2", "15", "894942460d0a1a0a", "PK", "BZh9", "(", "0x"]) {
    assert.equal(ok(`isobloom build -o f; isobloom check f -k '${key}'`, key), `${key}\n`);
  }
  assert.equal(ok("isobloom build -o f; isobloom check f -k BZh", "BZh\n1AY&SY"), "BZh\n");
});

testCommand("--raw takes the bytes as they are", ({ ok, info, run, refused, build }) => {
  ok("isobloom build --raw -p 1e-9 -o f", Buffer.from("\xff\xfe a \r\n\nb\0\n", "latin1"));
  assert.equal(info("f").added, 3);
  const byArguments = "isobloom check f --raw -c -k $'\\xff\\xfe a ' -k ''";
  if (build === "node") refused(byArguments, /an argument must be UTF-8.*put such a key in a list/);
  else assert.equal(ok(byArguments), "2\n");
  assert.equal(ok("printf '\\xff\\xfe a ' | isobloom check f --raw -c"), "1\n");
  assert.equal(ok("isobloom check f --raw", "a\nb\0\n\nb\n"), "b\0\n\n");
  assert.equal(run("isobloom check f -k a").status, 1);
});

testCommand("lines are read by the key type", ({ ok, refused }) => {
  ok("isobloom build --key-type integer -n 99 -o ids", "42\n-7\n");
  assert.equal(ok("isobloom check ids", "+42\n0042\n43\n-7\n"), "+42\n0042\n-7\n");
  refused("isobloom add ids", /standard input: line 3: .*"1\.0"/, "1\n\n1.0\n");
  refused("isobloom check ids -k id", /integer.*"id"/);
  ok("isobloom build --key-type bytes -n 99 -o hashes", "00ff\n");
  assert.equal(ok("isobloom check hashes", "00FF\n00fe\n"), "00FF\n");
  refused("isobloom add hashes", /line 1: .*"abc"/, "abc");
});

testCommand("a line may have 16 MiB, and a longer one is refused at once", ({ ok, refused }) => {
  ok("isobloom build -n 9 -o f", `${"x".repeat(16 * MIB)}\n`);
  refused("isobloom add f", /line 2: longer than 16 MiB/, `a\n${"x".repeat(16 * MIB + 1)}\n`);
  for (const command of ["build -o new", "check f", "check f --raw", "add f --encoding latin1"]) {
    refused(`isobloom ${command} < <(tr '\\0' x </dev/zero)`, /line 1: longer than 16 MiB/);
  }
});
