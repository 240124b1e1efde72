import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "../support/paths.js";
import { gitUrl, Project } from "../support/project.js";
import { describeRuntime } from "../support/server-runtime.js";

const packed = new Project();
const cloned = new Project(gitUrl());
const read = (project, file) => readFileSync(project.path(`node_modules/isobloom/${file}`));

function filesOf(project) {
  const paths = readdirSync(project.path("node_modules/isobloom"), { recursive: true });
  return paths.filter((path) => !["c", "c/include", "docs", "js", "js/dist"].includes(path)).sort();
}

describeRuntime("Node, from the tarball", packed, [process.execPath]);
describeRuntime("Node, from a git URL", cloned, [process.execPath]);

test("the tarball and a git URL install the same files, and of the sources only the C headers", () => {
  const files = filesOf(packed);
  assert.deepEqual(filesOf(cloned), files);
  for (const file of files) {
    assert.match(file, /^((js\/dist|docs|c\/include)\/[^/]+|package\.json|LICENSE|[A-Z]+\.md)$/);
    assert.ok(read(packed, file).equals(read(cloned, file)), `${file} is the same`);
    assert.ok(!read(packed, file).includes(ROOT), `${file} does not name the checkout`);
  }
  assert.ok(files.includes("LICENSE"));
});

test("it has no script, and installs nothing else", () => {
  const manifest = JSON.parse(read(packed, "package.json"));
  for (const field of ["scripts", "dependencies", "optionalDependencies"]) {
    assert.equal(manifest[field], undefined, field);
  }
  assert.deepEqual(readdirSync(packed.path("node_modules")), [
    ".bin",
    ".package-lock.json",
    "isobloom",
  ]);
});

test("it installs beside Redis clients of any age", () => {
  const project = new Project();
  for (const [name, version] of Object.entries({ redis: "3.1.2", ioredis: "3.2.2" })) {
    project.write({ [`${name}/package.json`]: JSON.stringify({ name, version }) });
    project.install(`./${name}`);
    assert.ok(readdirSync(project.path("node_modules")).includes(name));
  }
});
