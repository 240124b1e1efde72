// `npx isobloom` in a project that has installed the package, with scripts off.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ALL_BUILDS, inProject } from "../support/paths.js";
import { gitUrl, Project, tarball } from "../support/project.js";

const BUILD = "build contacts.csv --column email -i -o".split(" ");

const SOURCES = { "the tarball": tarball, ...(ALL_BUILDS && { "a git URL": gitUrl }) };

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, npx isobloom writes the native command's bytes`, () => {
    const project = new Project(source());
    project.write({ "contacts.csv": readFileSync(inProject("test/lists/samples/contacts.csv")) });
    const run = (program, ...words) =>
      execFileSync(program, words, { cwd: project.folder, encoding: "utf8", stdio: "pipe" });
    // Offline, a missing command is an error, and not a download.
    const npx = (...words) => run("npx", "--offline", "isobloom", ...words);

    npx(...BUILD, "optouts.ibf");
    run(inProject("build/isobloom"), ...BUILD, "native.ibf");
    assert.deepEqual(
      readFileSync(project.path("optouts.ibf")),
      readFileSync(project.path("native.ibf")),
    );
    assert.equal(npx("check", "optouts.ibf", "-k", "élodie@example.org"), "élodie@example.org\n");
    assert.throws(() => npx("check", "optouts.ibf", "-k", "ann@example.org"), { status: 1 });
  });
}
