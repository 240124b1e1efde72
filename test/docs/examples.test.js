// The examples and computed tables of the README and of the pages on the library as a whole.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { plan } from "isobloom";
import { anchorOf } from "../../tools/anchor.js";
import { codeBlocks, readPage, withAssertions } from "../support/manual.js";
import { ROOT } from "../support/paths.js";
import { Project } from "../support/project.js";

const project = new Project();

function runBlock(language, code) {
  if (language === "sh") return project.shell(code);
  project.write({ "example.mjs": withAssertions(code) });
  return execFileSync(process.execPath, ["example.mjs"], { cwd: project.folder });
}

for (const page of [
  "README.md",
  "docs/api.md",
  "docs/choosing.md",
  "docs/tools.md",
  "docs/format.md",
]) {
  test(`the examples of ${page} give what they say`, () => {
    const blocks = codeBlocks(page).filter(({ language }) => ["js", "sh"].includes(language));
    assert.ok(blocks.length > 0);
    for (const { language, text } of blocks) {
      // Installing and make's tasks have their own tests, and CI runs them.
      if (!/^(npm|make) /.test(text)) runBlock(language, text);
    }
  });
}

const rowsOf = (page, pattern) =>
  readPage(page)
    .split("\n")
    .filter((line) => pattern.test(line))
    .map((line) => line.split("|").slice(1, -1).map(Number.parseFloat));

test("the sizes in docs/choosing.md are the planned ones", () => {
  const rows = rowsOf("docs/choosing.md", /^\| 0\./);
  assert.equal(rows.length, 5);
  for (const [errorRate, ...sizes] of rows) {
    const planned = ["static", "classic", "blocked", "counting"].map(
      (kind) => +(plan({ capacity: 1e6, errorRate, kind }).byteLength / 1e6).toFixed(2),
    );
    assert.deepEqual(sizes, planned);
  }
});

test("the error rates in docs/choosing.md follow the formula", () => {
  const [[, ...loads], [, ...rates]] = rowsOf("docs/choosing.md", /^\| (Keys,|Error rate \| 0)/);
  const { bits, hashes } = plan({ capacity: 1e6, errorRate: 0.01 });
  const percent = (load) => 100 * (1 - Math.exp((-hashes * load * 1e4) / bits)) ** hashes;
  assert.deepEqual(
    rates,
    loads.map((load) => +percent(load).toPrecision(2)),
  );
});

const anchorsOf = (page) =>
  [...readPage(page).matchAll(/^#+ (.*)/gm)].map(([, title]) => anchorOf(title));

test("the examples in the type declarations give what they say", () => {
  const examples = [...readPage("js/dist/index.d.cts").matchAll(/@example\n(.*?)\*\//gs)]
    .map(([, comment]) => comment.replace(/^ *\* ?/gm, ""))
    .filter((code) => code.includes("; // "));
  assert.ok(examples.length >= 5);
  const blocks = examples.map((code) => `{\n${code}}`).join("\n");
  runBlock("js", `import { Filter, plan } from "isobloom";\n${blocks}`);
});

test("a type's description reaches the declarations", () => {
  const declarations = readPage("js/dist/index.d.cts");
  assert.match(declarations, /12 and "12" are one key\.\n \*\/\nexport type Key =/);
  assert.doesNotMatch(declarations, /@typedef/);
});

test("every link between pages leads somewhere, and the README lists every page", () => {
  const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
  for (const page of ["README.md", ...pages.map((name) => `docs/${name}`)]) {
    const prose = readPage(page).replace(/^```.*?^```/gms, "");
    for (const [link, file, anchor] of prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(join(ROOT, target)), `${page} has ${link}`);
      assert.ok(!anchor || anchorsOf(target).includes(anchor), `${page} has ${link}`);
    }
  }
  for (const name of pages) assert.ok(readPage("README.md").includes(`(docs/${name})`), name);
});
