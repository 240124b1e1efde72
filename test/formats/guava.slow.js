// Exchanges filters of 100,000 keys with Guava itself.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { BUILDS } from "../support/backends.js";
import { exampleFolder, examples, runJsExamples } from "../support/recipes.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// Running a source file takes the `java` of a JDK.
const JAVA = join(dirname(realpathSync(here("../../.tools/bin/javac"))), "java");
const GUAVA = here("../../.tools/java/guava.jar");
const java = (cwd, ...args) => execFileSync(JAVA, ["-cp", GUAVA, ...args], { cwd }).toString();

const COUNT = 100_000;
const text = (index) => `${"añ🐝".repeat(index % 7)}${index}`;

// Each has the key type, the line that Java parses, and the key for that line where it differs.
const FUNNELS = {
  string: ["text", text],
  long: ["integer", (index) => `${BigInt.asIntN(64, BigInt(index) * 0x9e3779b97f4a7c15n)}`],
  bytes: ["bytes", (index) => Buffer.from(text(index)).toString("hex")],
  chars: ["bytes", text, (line) => Buffer.from(line, "utf16le")],
  integer: [
    "bytes",
    (index) => `${index - 500}`,
    (line) => Buffer.from(Int32Array.of(line).buffer),
  ],
};

for (const [funnel, [keyType, lineOf, keyOf = String]] of Object.entries(FUNNELS)) {
  test(`Guava and isobloom read each other's filters of ${funnel} keys`, (context) => {
    const folder = exampleFolder(context);
    const lines = Array.from({ length: 2 * COUNT }, (_, index) => lineOf(index));
    const probes = lines.map((line) => keyOf(line));
    const keys = probes.slice(0, COUNT);
    writeFileSync(join(folder, "keys"), lines.slice(0, COUNT).join("\n"));
    writeFileSync(join(folder, "probes"), lines.join("\n"));
    const peer = (...args) => java(folder, here("GuavaPeer.java"), funnel, ...args);

    function query(file) {
      const answers = peer("query", file, "probes");
      assert.ok(answers.startsWith("1".repeat(COUNT)), "Guava misses a key");
      assert.ok(answers.replaceAll("0", "").length < 1.015 * COUNT, "too many false positives");
      return answers;
    }

    peer("write", "theirs", "keys");
    const theirs = readFileSync(join(folder, "theirs"));
    const answers = query("theirs");
    for (const { name, Filter } of BUILDS) {
      const loaded = Filter.load(theirs, { format: "guava", keyType });
      assert.ok(loaded.hasEach(probes).join("") === answers, name);
      const rebuilt = new Filter({
        scheme: "guava",
        keyType,
        bits: loaded.bits,
        hashes: loaded.hashes,
      });
      rebuilt.addAll(keys);
      assert.ok(theirs.equals(rebuilt.dump({ format: "guava" })), name);
    }

    for (const scheme of ["guava", "guava-32"]) {
      const filters = BUILDS.map(({ Filter }) => new Filter({ scheme, keyType, capacity: COUNT }));
      for (const filter of filters) filter.addAll(keys);
      const ours = Buffer.from(filters[0].dump({ format: "guava" }));
      writeFileSync(join(folder, "ours"), ours);
      const expected = query("ours");
      for (const filter of filters) {
        assert.ok(ours.equals(filter.dump({ format: "guava" })), scheme);
        assert.ok(filter.hasEach(probes).join("") === expected, scheme);
      }
    }
  });
}

test("the Java example of docs/other-systems.md adds to our file", (context) => {
  const folder = exampleFolder(context);
  runJsExamples(folder);
  const imports = ["com.google.common.hash", "java.nio.charset", "java.nio.file"];
  const program = `${imports.map((name) => `import ${name}.*;`).join("")}
    class Page { public static void main(String[] args) throws Exception { ${examples("java")[0]} } }`;
  writeFileSync(join(folder, "Page.java"), program);
  java(folder, "Page.java");
  const filter = BUILDS[0].Filter.load(readFileSync(join(folder, "users.guava")), {
    format: "guava",
  });
  assert.deepEqual([...filter.hasEach(["ada", "grace", "edsger", "alan"])], [1, 1, 1, 0]);
});
