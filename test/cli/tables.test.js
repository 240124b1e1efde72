// Tables, letter case and key types, from the list to the printed rows.
import assert from "node:assert/strict";
import { testCommand } from "../support/command.js";

const HEADER = "id,name,Email,city";
const ROWS = [
  '1,"Doe, Jo",Jo.Doe@Example.com,Leeds',
  '2,"Roe ""Max""",max@example.com,"Flat 2\nHigh Street"',
  "3,Élodie,ÉLODIE@example.org,Lyon",
  "4,No address,,Oslo",
];
const ADDRESSES = ["jo.doe@example.com", "max@example.com", "élodie@example.org"];
const lines = (...rows) => rows.map((row) => `${row}\n`).join("");
const CONTACTS = lines(HEADER, ...ROWS, ",,,");

testCommand("a column gives the filter of its cells, however the table was saved", ({ ok }) => {
  ok("isobloom build -i -o clean", lines(...ADDRESSES));
  const tabs = lines("Opt-outs", "", "n\t email ", ...ADDRESSES.map((key) => `1\t${key} `));
  for (const table of [
    CONTACTS,
    lines("\ufeffsep=;", '"n";"email"', ...ADDRESSES.map((key) => `"a;b";"${key.toUpperCase()}"`)),
    Buffer.from(`\ufeff${tabs}`, "utf16le"),
  ]) {
    ok("isobloom build --column email -i -o - | cmp - clean", table);
  }
  const fromLatin1 = "isobloom build --column email -i --encoding latin1 -o - | cmp - clean";
  ok(fromLatin1, Buffer.from(CONTACTS, "latin1"));
  ok("isobloom build -i -n 3 -o clean", lines(...ADDRESSES));
  ok("isobloom build -i -n 3 -o f /dev/null; isobloom add f --column email; cmp f clean", CONTACTS);
});

testCommand("the filter remembers that case does not count", ({ ok, info, refused }) => {
  ok("isobloom build -i -p 1e-9 -o f", "Élodie\n");
  assert.equal(ok("isobloom check f -k éLODIE -k elodie"), "éLODIE\n");
  assert.equal(info("f").ignoreCase, true);
  assert.match(ok("isobloom info f"), /^Letter case +ignored$/m);
  ok("isobloom build -p 1e-9 -o exact", "Élodie\n");
  refused("isobloom check -i exact -k élodie", /exact: .*--ignore-case/);
  refused("isobloom build -i --key-type integer -o g", /--ignore-case/);
});

testCommand("check prints one header and whole rows, and an empty cell is absent", (scratch) => {
  const { ok, run, write } = scratch;
  write("a.csv", CONTACTS);
  write("b.csv", lines("Title", HEADER, "5,Max,MAX@example.com,Bonn"));
  ok("isobloom build -i -p 1e-9 -o f", "max@example.com\n");
  const check = (words) => run(`isobloom check f --column email ${words}`);
  const printed = (...rows) => ({ status: 0, stdout: lines(...rows), stderr: "" });
  assert.deepEqual(check("-v a.csv"), printed(HEADER, ROWS[0], ROWS[2], ROWS[3]));
  assert.deepEqual(check("a.csv b.csv"), printed(HEADER, ROWS[1], "5,Max,MAX@example.com,Bonn"));
  assert.deepEqual(check("-c a.csv b.csv"), printed("2"));
  assert.deepEqual(check("-v b.csv"), { ...printed(HEADER), status: 1 });
  assert.deepEqual(check(`<<<${HEADER}`), { ...printed(HEADER), status: 1 });
  const swapped = check("-v a.csv - <<<$'email,n\nnew@example.com,6'");
  assert.deepEqual([swapped.status, swapped.stdout], [2, check("-v a.csv").stdout]);
  assert.match(swapped.stderr, /standard input: its header is not/);

  ok("isobloom build --bits 1 --hashes 1 -o f", "every key passes");
  assert.deepEqual(check("-v a.csv"), printed(HEADER, ROWS[3]));
});

testCommand("--field, --delimiter and --comment read hosts and hashes", ({ ok }) => {
  const hosts = "# A list\n\n0.0.0.0  ads.example\n0.0.0.0\ttrack.example # a remark\n";
  ok("isobloom build -o clean", "ads.example\ntrack.example\n");
  ok("isobloom build --field 2 --delimiter space --comment '#' -o - | cmp - clean", hosts);
  ok("isobloom build --key-type bytes -o clean", "00ff\nabcd\n");
  ok(
    "isobloom build --key-type bytes --field 1 --delimiter : -o - | cmp - clean",
    "00FF:3\nABCD:1",
  );
});

testCommand("a table that is read as a plain list is refused before any output", (scratch) => {
  const { ok, refused } = scratch;
  ok("isobloom build -o f; cp f old", "max@example.com");
  for (const command of ["build -o f", "add f", "check f", "check -v f", "check -q -v f"]) {
    refused(`isobloom ${command}`, /standard input: line 1: .*--column.*--as-written/, CONTACTS);
  }
  ok("cmp f old; isobloom add f --as-written", CONTACTS);
  assert.equal(ok(`isobloom check f -k ${HEADER}`), lines(HEADER));
  assert.equal(ok("isobloom uniq", "a,1\na,2\na,1\n"), "a,1\na,2\n");
});

testCommand("a slow pipe is judged by what has come, and again as more does", async (scratch) => {
  scratch.ok("isobloom build -p 1e-9 -o f", "a");
  const check = scratch.start("isobloom check -v f");
  check.stdin.write("id,email\n");
  assert.equal(await check.nextLine(), "id,email");
  check.stdin.write("1,a\n");
  assert.equal(await check.nextLine(), undefined);
  assert.match((await check.ended).stderr, /--column/);
});

testCommand("with --field 2-, a row is present if any of its keys is", ({ ok, refused }) => {
  const wide = (at) => Array.from({ length: 5000 }, (_, cell) => (cell === at ? "x" : "y")).join();
  const [present, absent] = [lines("0,x,x", wide(1), wide(4999)), lines("x,y,y", "0,", wide(0))];
  for (const size of ["", "-n 2e6 --threads 2"]) {
    ok(`isobloom build ${size} -p 1e-9 -o f`, "x");
    const check = (words) => ok(`isobloom check f --field 2- ${words}`, present + absent + present);
    assert.deepEqual(["", "-v", "-c"].map(check), [present + present, absent, "6\n"]);
  }
  refused("isobloom uniq --field 2-", /one key a row/);
  refused("isobloom check f --field 2-3", /--field must be a number/);
});

testCommand("--skip drops the top of each list", ({ ok }) => {
  ok("isobloom build -o clean", "a\nb");
  ok("printf 'By,Jo\\nn,k\\n1,a' > one; sed s/a/b/ one > two");
  ok("isobloom build one two --column k --skip 1 -o - | cmp - clean");
});

testCommand("a table's faults name the list, the line and the flags", ({ ok, refused }) => {
  const build = "isobloom build -o f";
  refused(`${build} --column mail`, /standard input: .*"mail".*Email/, CONTACTS);
  refused(`${build} --field 3`, /standard input: line 2: /, "a,b,c\nd,e\n");
  refused(`${build} --column a`, /standard input: line 2: .*quote/, 'a,b\n"c,d\n');
  refused(`${build} --key-type bytes`, /"3".*--delimiter ":"/, `${"AB".repeat(20)}:3\n`.repeat(2));
  refused(`${build} --column a --field 1 < <(yes)`, /--column.*--field/);
  for (const flag of ["--column", "--field", "--comment", "--delimiter", "--encoding", "--skip"]) {
    refused(`${build} ${flag} 1 ${flag} 2`, new RegExp(`${flag} can be given only once`), "1,2");
  }
  refused(`${build} --field 0`, /--field must .*"0"/);
  ok(`test ! -e f; ${build}`, "a");
  refused("isobloom check f --column a -k a", /--column is for lists/);
});

testCommand("int32 and uuid keys are found in any spelling", ({ ok, refused }) => {
  ok("isobloom build --key-type int32 -p 1e-9 -o f", "-1\n7\n");
  assert.equal(ok("isobloom check f", "4294967295\n+07\n8\n"), "4294967295\n+07\n");
  refused("isobloom add f", /line 1: .*4294967296/, "4294967296");
  ok("isobloom build --key-type uuid -o f", "123e4567-e89b-12d3-a456-426614174000");
  ok("isobloom check f -k 123E4567E89B12D3A456426614174000");
});

testCommand("a key is shown as it was given, even if it reads like an option", ({ ok, run }) => {
  ok("isobloom build --key-type integer -o f", "1");
  for (const words of ["-k '`bits`'", "<<<'`bits`'"]) {
    assert.match(run(`isobloom check f ${words}`).stderr, /not "`bits`"\n$/);
  }
});

testCommand("a pipe of integers may repeat its header, as a file may", ({ ok }) => {
  ok("isobloom build --key-type integer -n 10 -o f /dev/null");
  ok("isobloom build --key-type integer -n 10 -o clean", lines(1, 2));
  ok("cat | isobloom add f --column id; cmp f clean", lines("id", 1, "id", 2));
});
