// `make install` for other systems, cross-compiled and linked with zig. Only Linux's is run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FILES } from "../released/samples.js";
import { replay, scratchFor } from "../support/command.js";
import { codeBlocks } from "../support/manual.js";

const ELF = {
  libraries: ["libisobloom.so", "libisobloom.so.1"],
  magic: "7f454c46",
  // zig has no zlib. This machine's is plain x86-64 code, which links for any system with ELF.
  dependencies: `mkdir -p needs/{include,lib}; cp $(cc -print-file-name=libz.a) needs/lib
    cp $(dirname $(readlink $PROJECT/.tools/system/zlib.h))/z{lib,conf}.h needs/include`,
};

const macOs = (platform) => ({
  libraries: ["libisobloom.1.dylib", "libisobloom.dylib"],
  magic: "cffaedfe",
  dependencies: `ln -s $PROJECT/.tools/macos/${platform} needs`,
  soname: "/opt/iso/lib/libisobloom.1.dylib",
});

const SYSTEMS = {
  "aarch64-macos": macOs("osx-arm64"),
  "x86_64-macos": macOs("osx-64"),
  "x86_64-freebsd": ELF,
  "x86_64-linux-musl": { ...ELF, runs: true },
  "x86_64-linux-gnu.2.17": { ...ELF, runs: true },
};

for (const [target, system] of Object.entries(SYSTEMS)) {
  test(target, (t) => {
    const [build, user] = [scratchFor(t, "."), scratchFor(t, ".")];
    build.options.timeout = 1_200_000;
    const { ok, read, path } = build;
    const compiler = `zig cc -target ${target}`;
    // With -isystem, zig's iconv.h for macOS would hide the one that goes with the library.
    ok(`${system.dependencies}
      MAKEFLAGS= make -s -C $PROJECT install BUILD=$PWD/build PREFIX=/opt/iso DESTDIR=$PWD WERROR=1 \
        CC="${compiler}" AR="zig ar" CPPFLAGS=-I$PWD/needs/include LDFLAGS=-L$PWD/needs/lib`);

    const shared = system.libraries;
    const installed = ok("ls opt/iso/lib").trim().split("\n");
    assert.deepEqual(installed.sort(), [...shared, "libisobloom.a", "cmake", "pkgconfig"].sort());
    for (const file of ["bin/isobloom", ...shared.map((name) => `lib/${name}`)]) {
      assert.equal(read(`opt/iso/${file}`).toString("hex", 0, 4), system.magic, file);
    }

    const blocks = codeBlocks("docs/c-library.md");
    const examples = blocks.filter(({ language }) => language === "c");
    assert.ok(examples.length > 0);
    user.options.env.PATH = `${path("opt/iso/bin")}:${user.options.env.PATH}`;
    for (const example of examples) {
      build.write("example.c", example.text);
      const program = `${compiler} -I opt/iso/include example.c`;
      ok(`${program} -L opt/iso/lib -lisobloom -o shared
        ${program} opt/iso/lib/libisobloom.a -lm -pthread -o ${user.path("example")}`);
      assert.ok(read("shared").includes(system.soname ?? system.libraries[1]));
      const transcript = blocks[blocks.indexOf(example) + 1].text;
      if (system.runs) replay(user, transcript.replace(/^\$ cc .*\n/, ""));
    }
    for (const { name, keys, flags } of system.runs ? FILES : []) {
      const file = `$PROJECT/test/released/samples/${name}`;
      user.ok(`isobloom build ${flags} -o - | cmp - ${file}`, keys.join("\n"));
      assert.equal(user.ok(`isobloom check -c ${file}`, keys.join("\n")), `${keys.length}\n`);
    }
  });
}
