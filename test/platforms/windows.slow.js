// The C library, cross-compiled for Windows and run under Wine.
import { test } from "node:test";
import { assertSameFilters, STRICT, vendored } from "../library/support.js";

const COMPILERS = ["zig cc -target x86_64-windows-gnu", "x86_64-w64-mingw32-gcc"];

/** Runs `use` with the words that start a Windows program, in a Wine setup that is its own. */
function withWine(scratch, use) {
  const variables = `WINEPREFIX=${scratch.path("wine")} WINEDEBUG=-all`;
  try {
    use(`${variables} wine`);
  } finally {
    // Its server outlives the last program by a few seconds, and writes to the folder as it ends.
    scratch.ok(`${variables} wineserver --wait`);
  }
}

for (const compiler of COMPILERS) {
  test(`${compiler}: the amalgamation makes the same filters as on Linux`, (t) => {
    const scratch = vendored(t);
    withWine(scratch, (wine) => {
      for (const level of ["-O0", "-O2"]) {
        scratch.ok(`${compiler} ${STRICT} ${level} portable.c isobloom.c -o portable.exe`);
        assertSameFilters(scratch, `${wine} portable.exe`);
      }
    });
  });
}

test("so does a CMake project", (t) => {
  const scratch = vendored(t);
  scratch.write(
    "CMakeLists.txt",
    `cmake_minimum_required(VERSION 3.14)
    project(portable C)
    add_subdirectory($ENV{PROJECT} isobloom)
    add_executable(portable portable.c)
    target_link_libraries(portable isobloom::isobloom)`,
  );
  scratch.ok(`rm isobloom.[ch]; unset MAKEFLAGS
    cmake -B out -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=${COMPILERS[1]}; cmake --build out`);
  withWine(scratch, (wine) => assertSameFilters(scratch, `${wine} out/portable.exe`));
});
