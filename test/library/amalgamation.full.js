// The amalgamation when optimised, under other compilers' habits, and against the library's tests.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSameFilters, STRICT, vendored } from "./support.js";

const SUITES = ["vectors", "sizing", "blocked"];
const BUILDER_CHECKS =
  "threads fitted growing missing-folder misuse borrowed-names extreme-digests";

test("the library's C tests and the vectors pass against it", (t) => {
  const { ok, path, write } = vendored(t);
  const programs = ["calls", "allocations", "growing", "builder", "driver"].map((name) =>
    path(`test/${name}`),
  );
  ok(`cc ${STRICT} -O2 -DIBF_TESTING -c isobloom.c
    MAKEFLAGS= make -s -C $PROJECT BUILD=$PWD CFLAGS=-O0 LIBRARY_OBJECTS=$PWD/isobloom.o ${programs.join(" ")}
    test/calls; test/allocations; test/growing
    for check in ${BUILDER_CHECKS}; do mkdir $check; test/builder $check $check; done
    cc -I. $PROJECT/test/library/paths.c isobloom.o -lm -pthread -o paths; ./paths`);
  const driver = JSON.stringify([path("test/driver")]);
  for (const suite of SUITES) {
    ok(`cd $PROJECT; unset ALL_BUILDS NODE_TEST_CONTEXT
      NATIVE_DRIVER='${driver}' node --test-reporter=spec test/core/${suite}.test.js >&2`);
  }

  // It was compiled for any processor of this family, and must still find this one's vectors.
  write(
    "picks.c",
    `#include "kinds/kinds.h"
    int main(void) { return ibf_blocked_faster_prober(&(isobloom_filter){0}) != NULL; }`,
  );
  const picked =
    ok(`cc -I. -I$PROJECT/c -I$PROJECT/c/include picks.c isobloom.o -lm -pthread -o picks
    ./picks && echo general || echo vectors`);
  assert.equal(picked, ok("grep -qwE 'avx2|asimd' /proc/cpuinfo && echo vectors || echo general"));
});

// With every name static, GCC inlines more, and so sees more to warn of.
test("it compiles with no warning when optimised", (t) => {
  vendored(t).ok(`cc ${STRICT} -O2 -c isobloom.c`);
});

test("Clang builds it, and a project's _GNU_SOURCE does not spoil its messages", (t) => {
  const scratch = vendored(t);
  scratch.ok(`clang ${STRICT} -Wpedantic -c isobloom.c
    clang ${STRICT} portable.c isobloom.o -lm -pthread -o portable
    clang -D_GNU_SOURCE -I. $PROJECT/test/library/paths.c isobloom.c -lm -pthread -o paths; ./paths`);
  assertSameFilters(scratch, "./portable");
});

// Fused, a formula could round otherwise, and give a filter another size than other builds do.
for (const compiler of ["cc", "clang"]) {
  test(`${compiler} fuses no multiply-add in it, even in its default mode`, (t) => {
    const { ok, write } = vendored(t);
    const flags = `-O2 ${process.arch === "x64" ? "-mfma" : ""} -S -o -`;
    const FUSED = /\bv?fn?m(add|sub)/;
    write("sum.c", "double f(double a, double b, double c) { return a * b + c; }\n");
    assert.match(ok(`${compiler} ${flags} sum.c`), FUSED);
    // What comes before the first source file decides, and the whole would take long to optimise.
    assert.doesNotMatch(
      ok(`sed '/^.. ===== c/,$d' isobloom.c | cat - sum.c | ${compiler} ${flags} -x c -`),
      FUSED,
    );
  });
}
