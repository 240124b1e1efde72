import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { examplesOf } from "../support/manual.js";
import { ROOT } from "../support/paths.js";
import { Project, runQuietly, tarball, tool } from "../support/project.js";

const packed = tarball();
const project = new Project(packed);
const user = readFileSync(new URL("user.ts", import.meta.url));
const examples = examplesOf("docs/choosing.md", "js");
assert.ok(examples.some((code) => code.includes("tooFull")));
project.write({
  "imports.mts": user,
  "requires.cts": user,
  ...Object.fromEntries(examples.map((code, i) => [`example${i}.mts`, code])),
  "both.mts": `import { Filter } from "isobloom";
    import type { use } from "./requires.cjs";
    export const same: ReturnType<typeof use> = Promise.resolve(Filter.from([]));`,
});

const COMPILERS = { oldest: tool("tsc"), newest: join(ROOT, "node_modules/.bin/tsc") };
const MODULES = { node16: "node16", bundler: "preserve" };
const GLOBALS = {
  "the DOM's types": { lib: ["es2022", "dom"], types: [] },
  "Node's types": {
    lib: ["es2022"],
    types: ["node"],
    typeRoots: [join(ROOT, "node_modules/@types")],
  },
};

for (const [age, tsc] of Object.entries(COMPILERS)) {
  for (const [moduleResolution, module] of Object.entries(MODULES)) {
    for (const [name, globals] of Object.entries(GLOBALS)) {
      test(`the ${age} TypeScript, under ${moduleResolution}, with ${name}`, () => {
        const strictly = { strict: true, skipLibCheck: false, noEmit: true, target: "es2022" };
        const compilerOptions = { ...strictly, module, moduleResolution, ...globals };
        project.write({ "tsconfig.json": JSON.stringify({ compilerOptions }) });
        assert.equal(runQuietly(project, [tsc]), "");
      });
    }
  }
}

test("publint finds nothing", () => {
  assert.match(runQuietly(project, [tool("publint"), "--strict", packed]), /All good!/);
});

test("arethetypeswrong finds nothing", () => {
  const attw = [tool("attw"), "--no-definitely-typed", packed];
  assert.match(runQuietly(project, attw), /No problems found/);
});
