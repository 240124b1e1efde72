// `isobloom build` with no size, and the commands that then change its file.
import assert from "node:assert/strict";
import { Filter } from "isobloom";
import { flagsOf, testCommand } from "../support/command.js";
import { assertSameBytes, range } from "../support/helpers.js";

const seq = (first, last) => range(last - first + 1, (at) => `${first + at}`);

testCommand("build gives the bytes of fromStream", async ({ ok, read }) => {
  for (const options of [{}, { kind: "blocked" }, { scheme: "guava", sizing: "compatible" }]) {
    for (const count of [0, 1, 300]) {
      const list = seq(1, count).join("\n");
      ok(`rm -f a.ibf; isobloom build ${flagsOf(options)} -o a.ibf`, list);
      assertSameBytes(read("a.ibf"), (await Filter.fromStream(new Blob([list]), options)).dump());
    }
  }
});

testCommand("add and uniq --state let it grow", ({ ok, run, read }) => {
  ok("seq 300 | isobloom build -o a.ibf; cp a.ibf b.ibf");
  const filter = Filter.from(seq(1, 300));
  filter.addAll(seq(200, 2000));
  assert.match(run("seq 200 2000 | isobloom add a.ibf").stderr, /^[^\n]*became a growing[^\n]*\n$/);
  assertSameBytes(read("a.ibf"), filter.dump());
  const printed = ok("seq 200 2000 | isobloom uniq --state b.ibf").trim().split("\n");
  assert.ok(printed.every((key) => key > 300) && printed.length > 0.97 * 1700);
  assertSameBytes(read("b.ibf"), filter.dump());
});

testCommand("add and merge refuse what would cost it its rate", ({ ok, refused, read }) => {
  ok("seq 300 | isobloom build --kind blocked -o a.ibf");
  ok("seq 301 600 | isobloom build --kind blocked -o b.ibf");
  const before = read("a.ibf");
  refused("seq 301 600 | isobloom add a.ibf", /another key.*capacity/);
  refused("isobloom merge a.ibf b.ibf -o a.ibf", /other's keys.*capacity/);
  assertSameBytes(read("a.ibf"), before);
});

testCommand(
  "a filter that is large enough for threads has the same bytes with them",
  ({ ok, info }) => {
    for (const threads of [1, 4]) {
      ok(`seq 400000 | isobloom build -p 1e-20 --threads ${threads} -o ${threads}.ibf`);
      ok(`seq 400001 430000 | isobloom add --threads ${threads} ${threads}.ibf`);
    }
    ok("cmp 1.ibf 4.ibf");
    assert.equal(info("4.ibf").kind, "growing");
  },
  { release: "build" },
);
