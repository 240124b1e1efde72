// The library as `make install` leaves it.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { replay, Scratch } from "../support/command.js";
import { codeBlocks, examplesOf } from "../support/manual.js";
import { buildWithCMake, PAGE } from "./support.js";

// Relative to the scratch folder, so that nothing but the installed files can be found.
const ROOT = "stage/opt/iso";
const scratch = new Scratch(`${ROOT}/bin`, {
  PKG_CONFIG_LIBDIR: `${ROOT}/lib/pkgconfig`,
  PKG_CONFIG_SYSROOT_DIR: "stage",
  LD_LIBRARY_PATH: `${ROOT}/lib`,
});
const { ok, run, write } = scratch;
const words = (text) => text.trim().split(/\s+/).sort();

const STRICT = "-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror";
const SHARED = "$(pkg-config --cflags --libs isobloom)";
const STATIC = "-static $(pkg-config --static --cflags --libs isobloom)";

before(() =>
  ok('umask 077; MAKEFLAGS= make -C "$PROJECT" install PREFIX=/opt/iso DESTDIR="$PWD/stage"'),
);
after(() => scratch.remove());

test("make install puts each file in its place, for all to read", () => {
  const version = ok("isobloom --version").trim().split(" ")[1];
  assert.deepEqual(words(ok(`find stage ! -type d -perm -444 | sed 's|^${ROOT}/||'`)), [
    "bin/isobloom",
    "include/isobloom.h",
    "include/isobloom_tools.h",
    "lib/cmake/isobloom/isobloom-config-version.cmake",
    "lib/cmake/isobloom/isobloom-config.cmake",
    "lib/libisobloom.a",
    "lib/libisobloom.so",
    "lib/libisobloom.so.1",
    "lib/pkgconfig/isobloom.pc",
    "share/doc/isobloom/LICENSE",
    "share/man/man1/isobloom.1",
  ]);
  assert.equal(ok("pkg-config --modversion isobloom"), `${version}\n`);
  assert.doesNotMatch(ok(`cat ${ROOT}/lib/pkgconfig/isobloom.pc`), /stage|@/);
});

test("the docs' examples build and run: as shown, as strict C and C++, and linked statically", () => {
  const blocks = codeBlocks(PAGE);
  const examples = blocks.filter(({ language }) => language === "c");
  assert.ok(examples.length > 0);
  for (const example of examples) {
    write("example.c", example.text);
    const transcript = blocks[blocks.indexOf(example) + 1].text;
    // The first is shown with the amalgamation, which has its own test.
    replay(
      scratch,
      transcript.replace("isobloom.c -lm -pthread", () => SHARED),
    );
    assert.match(ok("readelf -d example"), /NEEDED.*\[libisobloom\.so\.1\]/);
    for (const build of [
      `cc -std=c11 ${STRICT} example.c ${STATIC}`,
      `c++ -std=c++11 ${STRICT} -x c++ example.c ${SHARED}`,
    ]) {
      ok(`rm example; ${build} -o example`);
      replay(scratch, transcript.replace(/^\$ cc .*\n/, ""));
    }
  }
});

test("CMake's find_package finds it, though it is not where it was installed for", () => {
  const finding = (version) => (text) =>
    text.replace(/^add_subdirectory.*/m, `find_package(isobloom ${version} REQUIRED)`);
  const prefix = `-DCMAKE_PREFIX_PATH=$PWD/${ROOT}`;
  for (const version of ["", "0.1"]) buildWithCMake(scratch, finding(version), prefix);
  assert.throws(() => buildWithCMake(scratch, finding("0.99"), prefix), /compatible/);
});

test("the page's Python loads a filter with ctypes, and asks it", () => {
  const blocks = codeBlocks(PAGE);
  write("ask.py", examplesOf(PAGE, "python")[0]);
  ok("rm -f names.ibf");
  assert.match(run("python3 ask.py").stderr, /RuntimeError: reading or writing failed/);
  ok("isobloom build -p 1e-6 -o names.ibf", "alice\nzoë\n");
  replay(scratch, blocks[blocks.findIndex(({ language }) => language === "python") + 1].text);
});

test("the header's examples, run in their order, print what their comments say", () => {
  const header = ok(`cat ${ROOT}/include/isobloom.h`);
  const examples = header.match(/(^ \* {3}.*\n)+/gm).map((code) => code.replace(/^ \*/gm, ""));
  const blocks = examples.map((code) => `{ filter = NULL; present = false; {\n${code}} }\n`);
  write(
    "header.c",
    `#include <isobloom.h>\n#include <stdio.h>
    int main(void) { isobloom_filter *filter; isobloom_error error; bool present; ${blocks.join("")} }`,
  );
  const promised = examples.join("").match(/(?<=; \/\/ ).*/g);
  const printed = ok(
    `cc -std=c11 ${STRICT} -Wno-shadow header.c ${SHARED} -o header; ./header 2>&1`,
  );
  assert.equal(printed.replaceAll("\n", " "), `${promised.join(" ")} `);
});

test("the shared library exports the headers' functions and nothing else", () => {
  const header = ok(`cat ${ROOT}/include/*.h`);
  const declared = header.matchAll(/^ISOBLOOM_(?:API|CHECKED|INLINE)[^(]*\b(isobloom_\w+)\(/gm);
  const exported = ok(`nm -D --defined-only --format=just-symbols ${ROOT}/lib/libisobloom.so`);
  assert.deepEqual(words(exported), Array.from(declared, ([, name]) => name).sort());
  assert.match(exported, /^isobloom_load_path$/m);
});

test("the library keeps to its prefixes, and needs no xxHash to link", () => {
  const archive = `${ROOT}/lib/libisobloom.a`;
  const defined = words(ok(`nm -g --defined-only --format=just-symbols ${archive}`));
  assert.deepEqual(
    defined.filter((name) => !/^(isobloom|ibf)_/.test(name)),
    [],
  );
  assert.doesNotMatch(ok(`nm -u ${archive}`), /XXH/);
});

test("it links beside a program's own xxHash", () => {
  ok(
    "cc -c -isystem $PROJECT/.tools/include $(pkg-config --cflags isobloom) $PROJECT/test/library/own_xxhash.c",
  );
  assert.match(ok("nm own_xxhash.o"), / T XXH3_128bits_withSeed$/m);
  for (const linking of [SHARED, STATIC]) ok(`cc own_xxhash.o ${linking} -o own; ./own`);
});

test("the compiler objects to an ignored status", () => {
  write("ignores.c", '#include <isobloom.h>\nvoid f(void) { isobloom_load_path("f", 0, 0, 0); }\n');
  assert.match(run("cc -c $(pkg-config --cflags isobloom) ignores.c").stderr, /unused-result/);
});
