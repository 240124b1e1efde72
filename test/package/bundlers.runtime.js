import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../support/browser.js";
import { pageOf, posting, tabsOf, visit } from "../support/pages.js";
import { ROOT } from "../support/paths.js";
import { Project, runQuietly, TOOL_MODULES, tarball, tool } from "../support/project.js";
import { assertReport, importing, REQUIRING, SCENARIO } from "../support/scenario.js";

const ESBUILD = join(ROOT, "node_modules/.bin/esbuild");
const packed = tarball();
const browser = await launchChromium();
after(() => browser.close());

/** It takes Filter by `require` and FilterError by `import`, which two copies would not survive. */
function application(finish) {
  const project = new Project(packed);
  project.write({
    "src/required.cjs": `${REQUIRING}exports.Filter = Filter;`,
    "src/index.js": `import { FilterError } from "isobloom";
      import { Filter } from "./required.cjs";
      ${finish(SCENARIO)}`,
  });
  return project;
}

function build(project, command) {
  assert.doesNotMatch(runQuietly(project, command), /warn/i);
}

async function assertRunsAlone(project) {
  const { report, requests } = await visit(tabsOf(browser), project.path("dist"), "index.html");
  assertReport(report);
  assert.equal(requests.length, 2, `only the page and its script, not ${requests}`);
}

for (const [format, extension] of Object.entries({ esm: "mjs", cjs: "cjs" })) {
  const esbuild = [
    ESBUILD,
    "src/index.js",
    "--bundle",
    `--format=${format}`,
    "--log-level=warning",
  ];

  test(`esbuild, to ${format} for a browser`, async () => {
    const project = application(posting);
    project.write({ "dist/index.html": pageOf("main.js") });
    build(project, [...esbuild, "--outfile=dist/main.js"]);
    await assertRunsAlone(project);
  });

  test(`esbuild, to ${format} for Node`, () => {
    const project = application((promise) => `${promise}.then(console.log);`);
    build(project, [...esbuild, "--platform=node", `--outfile=main.${extension}`]);
    assertReport(runQuietly(project, [process.execPath, `main.${extension}`]));
  });
}

test("webpack", async () => {
  const project = application(posting);
  project.write({ "dist/index.html": pageOf("main.js") });
  // Without a mode it warns about any program.
  build(project, [tool("webpack"), "--mode=production"]);
  await assertRunsAlone(project);
});

test("Vite's build", async () => {
  const project = application(posting);
  project.write({ "index.html": pageOf("/src/index.js") });
  build(project, [tool("vite"), "build"]);
  await assertRunsAlone(project);
});

test("Vite's development server", async (t) => {
  const project = new Project(packed);
  const script = `${importing()}window.report = ${SCENARIO};`;
  project.write({ "index.html": pageOf("/main.js"), "main.js": script });
  const vite = await import(pathToFileURL(join(TOOL_MODULES, "vite/dist/node/index.js")));
  const customLogger = vite.createLogger("warn");
  const address = { host: "127.0.0.1", port: 0 };
  const server = await vite.createServer({ root: project.folder, customLogger, server: address });
  t.after(() => server.close());
  await server.listen();
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  assertReport(await page.evaluate("window.report"));
  assert.equal(customLogger.hasWarned, false);
});
