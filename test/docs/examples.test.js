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

test("a million keys take the megabytes that docs/choosing.md promises", () => {
  for (const [errorRate, ...sizes] of [
    [0.1, 0.44, 0.6, 0.75, 4.81],
    [0.01, 0.85, 1.2, 1.32, 9.59],
    [0.001, 1.27, 1.8, 2.11, 14.38],
    [0.0001, 1.7, 2.4, 3.29, 19.17],
    [0.000001, 2.56, 3.59, 8.08, 28.76],
  ]) {
    const planned = ["static", "classic", "blocked", "counting"].map(
      (kind) => +(plan({ capacity: 1e6, errorRate, kind }).byteLength / 1e6).toFixed(2),
    );
    assert.deepEqual(planned, sizes);
  }
});

test("the error rate rises with the load as docs/choosing.md says", () => {
  const { bits, hashes } = plan({ capacity: 1e6, errorRate: 0.01 });
  const percent = (load) => 100 * (1 - Math.exp((-hashes * load * 1e6) / bits)) ** hashes;
  const rates = [0.5, 1, 1.25, 1.5, 2, 4].map((load) => +percent(load).toPrecision(2));
  assert.deepEqual(rates, [0.025, 1, 2.7, 5.8, 16, 68]);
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

const GUIDES = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const PAGES = ["README.md", "CHANGELOG.md", ...GUIDES];

/** A page's links and images within the project, each with the path of its target. */
function linksOf(page) {
  const prose = readPage(page).replace(/^```.*?^```/gms, "");
  const links = prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g);
  return Array.from(links, ([link, file, anchor]) => {
    return { link, anchor, target: file ? join(dirname(page), file) : page };
  });
}

test("every page is in the installed package, and each of its links leads somewhere there", () => {
  const isInstalled = (file) => existsSync(project.path(`node_modules/isobloom/${file}`));
  for (const page of PAGES) {
    assert.ok(isInstalled(page), page);
    for (const { link, target, anchor } of linksOf(page)) {
      assert.ok(isInstalled(target), `${page} has ${link}`);
      assert.ok(!anchor || anchorsOf(target).includes(anchor), `${page} has ${link}`);
    }
  }
});

test("the README lists every page", () => {
  for (const page of GUIDES) assert.ok(readPage("README.md").includes(`(${page})`), page);
});

test("the package, the C header and the changelog name one version", () => {
  const { version } = JSON.parse(readPage("package.json"));
  assert.equal(/ISOBLOOM_VERSION "(.*)"/.exec(readPage("c/include/isobloom.h"))[1], version);
  assert.equal(/^## (\d.*)/m.exec(readPage("CHANGELOG.md"))[1], version);
});
