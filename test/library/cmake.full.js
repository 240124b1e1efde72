// The library built by another project's CMake. install.test.js covers find_package.
import assert from "node:assert/strict";
import { test } from "node:test";
import { scratchFor } from "../support/command.js";
import { examplesOf } from "../support/manual.js";
import { assertSameFilters, buildWithCMake, PAGE } from "./support.js";

/** A project with the sources in ./isobloom, as a fresh clone has them: with no .tools. */
function project(t) {
  const scratch = scratchFor(t);
  scratch.options.timeout = 600_000;
  scratch.ok("mkdir isobloom; cp -r $PROJECT/{CMakeLists.txt,c,tools} isobloom");
  return scratch;
}

const XXHASH = "-DISOBLOOM_XXHASH_DIR=$PROJECT/.tools/include";

test("add_subdirectory gives the same filters, whatever the parent's flags", (t) => {
  const scratch = project(t);
  scratch.ok("cp $PROJECT/test/library/portable.c .");
  const more =
    "add_executable(portable portable.c)\ntarget_link_libraries(portable isobloom::isobloom)";
  const flags = "-DCMAKE_C_STANDARD=99 '-DCMAKE_C_FLAGS=-ffast-math -D_GNU_SOURCE'";
  buildWithCMake(scratch, (text) => `${text}${more}\n`, `${XXHASH} ${flags}`);
  assertSameFilters(scratch, "out/portable");
});

test("FetchContent clones it, and finds xxHash among the parent's packages", (t) => {
  const scratch = project(t);
  scratch.ok(`mkdir -p packages/include; cp $PROJECT/.tools/include/xxhash.h packages/include
    cd isobloom; git init -q -b main; git add .
    git -c user.name=test -c user.email=test@example.com commit -qm test`);
  const fetching = examplesOf(PAGE, "cmake")[1].replace("<URL>", scratch.path("isobloom"));
  const edit = (text) => text.replace(/^add_subdirectory.*\n/m, () => fetching);
  buildWithCMake(scratch, edit, "-DCMAKE_PREFIX_PATH=$PWD/packages");
  assert.ok(scratch.read("out/_deps/isobloom-src/CMakeLists.txt").length > 0);
});
