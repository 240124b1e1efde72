// Each folder includes or imports only what docs/architecture.md says that it may.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/paths.js";

const C_CORE = [
  "include",
  "base",
  "schemes",
  "types",
  "keys",
  "lists",
  "kinds",
  "filter",
  "builder",
  "formats",
];
const JS_CORE = ["base", "wasm", "keys", "io", "lists", "builder"];

/** Each folder may use those before it. */
const layers = (folders) =>
  Object.fromEntries(folders.map((name, at) => [name, folders.slice(0, at)]));

/** What a folder may use beside its own files. */
const ALLOWED = {
  c: {
    ...layers(C_CORE),
    // They reach a kind only through its row.
    filter: ["include", "base", "schemes", "types", "keys", "kinds/kinds.h"],
    builder: ["filter", "kinds/kinds.h", "kinds/solver.h"],
    formats: ["include", "base", "schemes", "types", "keys", "kinds/kinds.h", "filter"],
    posix: ["include", "base"],
    api: [...C_CORE, "posix"],
    wasm: C_CORE,
    lite: [...C_CORE, "wasm/export.h"],
    cli: ["include", "posix", "api"],
  },
  "js/src": {
    ...layers(JS_CORE),
    tools: [...JS_CORE, "filter.js", "internal.js"],
    node: ["internal.js"],
    external: ["internal.js"],
    redis: ["internal.js", "external"],
    shared: ["internal.js", "external"],
    lite: ["base"],
    bin: ["node"],
  },
};

const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** What a file uses, as paths from its root. */
const USES = {
  c: (file) =>
    Array.from(read(`c/${file}`).matchAll(/^#\s*include "(.*)"/gm), ([, path]) =>
      path.includes("/") ? path : `include/${path}`,
    ),
  "js/src": (file) =>
    [...read(`js/src/${file}`).matchAll(/^(?:import|export|}).* from "(\..*)";$/gm)]
      .map(([, path]) => join(dirname(file), path))
      .filter((path) => !path.startsWith("../dist/")),
};

for (const [root, allowed] of Object.entries(ALLOWED)) {
  test(`each folder of ${root} uses only what it may`, () => {
    const folders = readdirSync(join(ROOT, root), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name);
    assert.deepEqual(folders.sort(), Object.keys(allowed).sort());

    const uses = folders.flatMap((folder) =>
      readdirSync(join(ROOT, root, folder), { recursive: true })
        .filter((name) => /\.(c|h|js)$/.test(name))
        .flatMap((name) => USES[root](join(folder, name)).map((used) => ({ folder, name, used }))),
    );
    assert.ok(uses.length > folders.length);
    const isAllowed = ({ folder, used }) =>
      [folder, ...allowed[folder]].some((path) => `${used}/`.startsWith(`${path}/`));
    assert.deepEqual(
      uses.filter((use) => !isAllowed(use)),
      [],
    );
  });
}
