// For tests that take the C library into a project of their own, outside the checkout.
import assert from "node:assert/strict";
import { buildNatively, scratchFor } from "../support/command.js";
import { examplesOf } from "../support/manual.js";

export const PAGE = "docs/c-library.md";
export const STRICT = "-std=c11 -Wall -Wextra -Werror";

/** A scratch folder with the amalgamation's two files and portable.c, and time to compile them. */
export function vendored(t) {
  const scratch = scratchFor(t);
  scratch.options.timeout = 600_000;
  scratch.ok(`MAKEFLAGS= make -s -C "$PROJECT" amalgamation BUILD="$PWD/out"
    mv out/amalgamation/* .; rm -r out; cp "$PROJECT/test/library/portable.c" .`);
  return scratch;
}

/** `program` runs a build of portable.c, whose filters must be the native command's. */
export function assertSameFilters({ ok }, program) {
  const keys = Array.from({ length: 20_000 }, (_, i) => i);
  for (const kind of ["classic", "counting", "blocked", "static", "growing"]) {
    const expected = buildNatively(keys, "--kind", kind).toString("hex");
    assert.ok(ok(`${program} ${kind}`) === expected, `the ${kind} filter differs`);
  }
}

/** Builds and runs the page's first example with its CMakeLists.txt, after `edit` has changed that. */
export function buildWithCMake({ ok, write }, edit, flags = "") {
  write("example.c", examplesOf(PAGE, "c")[0]);
  write("CMakeLists.txt", edit(examplesOf(PAGE, "cmake")[0]));
  ok(`unset MAKEFLAGS; cmake -B out ${flags}; cmake --build out`);
  assert.equal(ok("out/example"), "alice: 1, bob: 0\n");
}
