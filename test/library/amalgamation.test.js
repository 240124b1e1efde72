// The two files of `make amalgamation`. If isobloom.c fails to compile with "redefinition" or
// "conflicting types", two C files of the library use one name at file scope: rename one of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { replay } from "../support/command.js";
import { codeBlocks } from "../support/manual.js";
import { assertSameFilters, PAGE, STRICT, vendored } from "./support.js";

const symbols = ({ ok }, flags) =>
  ok(`nm ${flags} --format=just-symbols isobloom.o`).trim().split("\n");

test("it builds as the page shows, and exports only the public names", (t) => {
  const scratch = vendored(t);
  const { ok, run, read, write, names } = scratch;
  assert.deepEqual(names(), ["isobloom.c", "isobloom.h", "portable.c"]);
  assert.match(`${read("isobloom.c")}`.slice(0, 8000), /MIT License.*Yann Collet.*BSD 2-Clause/s);

  const blocks = codeBlocks(PAGE);
  const first = blocks.findIndex(({ language }) => language === "c");
  write("example.c", blocks[first].text);
  assert.match(blocks[first + 1].text, /^\$ cc .* isobloom\.c /);
  ok(`cc ${STRICT} -Wpedantic -Wshadow -c isobloom.c`);
  // The object, so that the file is compiled only once.
  replay(scratch, blocks[first + 1].text.replace(" isobloom.c ", " isobloom.o "));

  const declared = ok("cat $PROJECT/c/include/*.h").matchAll(
    /^ISOBLOOM_(?:API|CHECKED|INLINE)[^(]*\b(isobloom_\w+)\(/gm,
  );
  assert.deepEqual(
    symbols(scratch, "-g --defined-only").sort(),
    Array.from(declared, ([, name]) => name).sort(),
  );

  ok(`cc ${STRICT} portable.c isobloom.o -lm -pthread -o portable`);
  assertSameFilters(scratch, "./portable");
  assert.match(run("cc -ffast-math -E isobloom.c >/dev/null").stderr, /without -ffast-math/);
});

test("with ISOBLOOM_NO_POSIX it needs only ISO C's library, and makes the same filters", (t) => {
  const scratch = vendored(t);
  const { ok, run, write } = scratch;
  const compile = `cc ${STRICT} -Wpedantic -DISOBLOOM_NO_POSIX`;
  ok(`${compile} -c isobloom.c; ${compile} portable.c isobloom.o -lm -o portable`);
  assertSameFilters(scratch, "./portable");

  // In strict C11 the standard headers declare no other function. Names with _ are the compiler's.
  const used = symbols(scratch, "-u").filter((name) => !name.startsWith("_"));
  assert.ok(used.includes("malloc"));
  const includes = ["math", "stdio", "stdlib", "string"].map((name) => `#include <${name}.h>\n`);
  write(
    "iso.c",
    `${includes.join("")}void f(void) { ${used.map((name) => `(void)${name};`).join("")} }`,
  );
  ok("cc -std=c11 -fsyntax-only iso.c");

  const { status, stderr } = run("./portable static /tmp");
  assert.equal(status, 1);
  assert.match(stderr, /without POSIX has no temporary files/);
  write("path.c", '#include "isobloom.h"\nvoid f(void) { (void)isobloom_load_path; }\n');
  assert.match(
    run(`${compile} -c path.c`).stderr,
    /isobloom_load_path.* undeclared|undeclared.*isobloom_load_path/,
  );
});
