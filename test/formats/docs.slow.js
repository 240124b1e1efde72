// The examples of docs/other-systems.md that run in the other systems.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { native } from "../support/backends.js";
import { exampleFolder, examples, runExamples } from "../support/recipes.js";
import { goRun, java } from "./peers/index.js";

const JAVA_EXAMPLES = [
  [
    "com.google.common.hash",
    "users.guava",
    { format: "guava", keyType: "text" },
    ["ada", "grace", "edsger", "alan"],
  ],
  [
    "org.apache.spark.util.sketch",
    "orders.spark",
    { format: "spark", keyType: "integer" },
    [1001, 1002, 1003, 1004],
  ],
];

for (const [index, [library, file, options, keys]] of JAVA_EXAMPLES.entries()) {
  test(`the example for ${options.format} adds to our file`, (context) => {
    const folder = exampleFolder(context);
    runExamples(folder);
    const imports = [library, "java.nio.charset", "java.nio.file"];
    const program = `${imports.map((name) => `import ${name}.*;`).join("")}
      class Page { public static void main(String[] args) throws Exception { ${examples("java")[index]} } }`;
    writeFileSync(join(folder, "Page.java"), program);
    java(folder, "Page.java");
    const filter = native.Filter.load(readFileSync(join(folder, file)), options);
    assert.deepEqual([...filter.hasEach(keys)], [1, 1, 1, 0]);
  });
}

test("the Go example finds our key", (context) => {
  const folder = exampleFolder(context);
  runExamples(folder);
  const imports = '"bytes"; "fmt"; "os"; "github.com/willf/bloom"';
  writeFileSync(
    join(folder, "page.go"),
    `package main\nimport (${imports})\nfunc main() {\n${examples("go")[0]}}`,
  );
  assert.equal(goRun(folder, "page.go"), "true\n");
});
