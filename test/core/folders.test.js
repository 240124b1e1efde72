// The source keeps to what docs/architecture.md says that each folder may use.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/paths.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const namesIn = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, name]) => name);
const pathOf = (name) =>
  /^\w+\.js$/.test(name) ? `js/src/${name}` : name.replace("isobloom.h", "c/include");

/** A row of two cells may use the rows above it, and one of three what its last cell names. */
function allowedUses(root) {
  const [chain, allowed] = [[], new Map()];
  for (const line of read("docs/architecture.md").split("\n")) {
    if (!line.startsWith(`| \`${root}/`)) continue;
    const [folder, , uses] = line.split("|").slice(1, -1);
    const [name] = namesIn(folder);
    if (uses === undefined) chain.push(name);
    const named = namesIn(uses ?? "").map(pathOf);
    const inherited = uses === undefined || /the (core|folders above)/.test(uses) ? chain : [];
    allowed.set(name, [name, ...named, ...inherited]);
  }
  return allowed;
}

const USES = {
  c: (file) =>
    [...read(file).matchAll(/^#\s*include "(.*)"/gm)].map(([, path]) =>
      join(path.startsWith("isobloom") ? "c/include" : "c", path),
    ),
  "js/src": (file) =>
    [...read(file).matchAll(/^(?:import|export|}).* from "(\..*)";$/gm)]
      .map(([, path]) => join(dirname(file), path))
      .filter((path) => path.startsWith("js/src/")),
};

for (const [root, usesOf] of Object.entries(USES)) {
  test(`each folder of ${root} uses only what the architecture allows`, () => {
    const allowed = allowedUses(root);
    const folders = readdirSync(join(ROOT, root), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => `${root}/${name}`);
    assert.deepEqual([...allowed.keys()].sort(), folders.sort());

    const uses = folders.flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true })
        .filter((name) => /\.(c|h|js)$/.test(name))
        .flatMap((name) => usesOf(join(folder, name)).map((used) => ({ folder, name, used }))),
    );
    assert.ok(uses.length > folders.length);
    const isAllowed = ({ folder, used }) =>
      allowed.get(folder).some((path) => `${used}/`.startsWith(`${path}/`));
    assert.deepEqual(
      uses.filter((use) => !isAllowed(use)),
      [],
    );
  });
}
