// What a nightly job meets: gzip, a download that broke off, and an export that failed.
import assert from "node:assert/strict";
import { constants, createGzip, gzipSync } from "node:zlib";
import { testCommand } from "../support/command.js";

// Many chunks, packed or not.
const LIST = Array.from({ length: 90_000 }, (_, i) => `key ${Math.imul(i, 2654435761)}\n`).join("");
const PACKED = gzipSync(LIST);

testCommand("a gzipped list gives the same filter, from a file or a pipe", ({ ok, write }) => {
  ok("isobloom build -o clean", LIST);
  const members = [LIST.slice(0, 1003), "", LIST.slice(1003)].map((part) => gzipSync(part));
  for (const packed of [
    PACKED,
    Buffer.concat(members),
    gzipSync(Buffer.from(`\ufeff${LIST}`, "utf16le")),
  ]) {
    write("list", packed);
    ok("isobloom build list -o - | cmp - clean; cat list | isobloom build -o - | cmp - clean");
  }
  assert.equal(ok("isobloom check -c clean", PACKED), "90000\n");
});

testCommand("each list of a run is unpacked and converted afresh", ({ ok, write }) => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const repeats = "bee\n".repeat(500_000);
  write("1", Buffer.concat([gzipSync(utf16("ant\n")), Buffer.alloc(70_000)]));
  write("2", gzipSync(utf16(repeats).swap16()));
  write("3", "çat\n");
  write("4", gzipSync("dög"));
  assert.equal(ok("isobloom uniq 1 2 3 4"), "ant\nbee\nçat\ndög\n");
  assert.equal(ok("isobloom build -q -o - 1 2 | isobloom check -c - 2 1"), "500001\n");
});

testCommand("gzip that is cut short or damaged leaves the old filter whole", (scratch) => {
  const { ok, write, refused } = scratch;
  ok("isobloom build -n 1e5 -o live; cp live old", "good");
  for (const [packed, message] of [
    ...[1, 2, 3, 99_999, -8, -1].map((end) => [
      PACKED.subarray(0, end),
      /bad: the gzip data is cut short/,
    ]),
    [Buffer.from(PACKED).fill(7, PACKED.length - 8, PACKED.length - 4), /bad: .*damaged/],
    [Buffer.concat([PACKED, Buffer.from("appended key\n")]), /bad: .*damaged/],
  ]) {
    write("bad", packed);
    refused("isobloom build bad -o live", message);
    refused("isobloom add live bad", message);
  }
  ok("cmp live old");
});

testCommand("a slow gzip stream is answered line by line", async ({ ok, start }) => {
  ok("isobloom build -n 99 -o f", "other");
  const { stdin, nextLine, ended } = start("isobloom check -v f");
  const gzip = createGzip({ flush: constants.Z_SYNC_FLUSH });
  gzip.pipe(stdin);
  for (const line of ["ant", "bee"]) {
    gzip.write(`${line}\n`);
    assert.equal(await nextLine(), line);
  }
  gzip.end();
  assert.equal((await ended).status, 0);
});

testCommand("a gzipped filter is read, but not changed in place", (scratch) => {
  const { ok, read, write, refused } = scratch;
  ok("isobloom build -n 2e5 -o f; isobloom convert f --hex -o f.hex", LIST);
  for (const name of ["f.hex", "f"]) {
    write("f.gz", gzipSync(read(name)));
    ok("isobloom convert f.gz -o - | cmp - f; cat f.gz | isobloom convert - -o - | cmp - f");
  }
  refused("cp f.gz old; isobloom add f.gz", /f\.gz: a gzipped filter cannot be changed/, "new");
  refused("isobloom merge f f.gz -o f.gz", /f\.gz: a gzipped filter cannot be changed/);
  ok("cmp f.gz old");
  refused("head -c -1 f.gz >cut; isobloom info cut", /cut: the gzip data is cut short/);
  refused("isobloom build f.gz -o g", /f\.gz: this is a filter, not a list/);
});

testCommand("no keys and no size never replace a file", ({ ok, info, refused }) => {
  ok("isobloom build -o live; cp live old", "good");
  for (const flags of ["", "-q", "--kind static", "--kind growing", "--comment '#' <<<'# none'"]) {
    refused(`isobloom build -o live ${flags}`, /no keys, so live was left as it is/);
  }
  refused("isobloom build --column email -o live", /no keys/, "id,email\n1,\n");
  ok("isobloom build -o empty; isobloom convert empty -o empty");
  for (const command of ["convert empty", "merge empty empty"]) {
    refused(`isobloom ${command} -o live`, /no keys, so live was left as it is/);
  }
  ok("cmp live old");
  for (const flags of ["-n 5", "--bits 8 --hashes 1", "--min-keys 0"]) {
    ok(`cp old live; isobloom build ${flags} -o live`);
    assert.equal(info("live").added, 0);
  }
});

testCommand("--min-keys writes nothing on fewer keys", ({ ok, names, refused }) => {
  for (const flags of ["-o f", "-n 5000 -o f", "--kind static -o f", "-o -"]) {
    const build = `seq 999 | isobloom build --min-keys 1k ${flags}`;
    refused(build, /999 keys, and --min-keys is 1,000, so nothing was written/);
  }
  assert.deepEqual(names(), []);
  ok("seq 1000 | isobloom build --min-keys 1k -o f; test -s f");
});
