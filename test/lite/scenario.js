// What isobloom/lite must do in each runtime. It comes as source text, for any sort of program.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Filter } from "isobloom";
import { withBitFlipped } from "../support/files.js";
import { keysOf } from "../support/helpers.js";
import { pageOf, posting, visit } from "../support/pages.js";
import { Project } from "../support/project.js";
import { sendRange, startHost } from "./host.js";
import { build, buildStatic, hugeFilter, offsetsOf } from "./samples.js";

const KEYS = keysOf("clé ", 20_000);
const PROBES = [...KEYS.slice(0, 100), ...keysOf("absent ", 200)];
const STATIC = buildStatic(KEYS, 0.1);
const FOLDING = build(KEYS, "--ignore-case -p 0.1");
const HUGE = hugeFilter(23 * 2 ** 30);

function answersOf(file) {
  const answers = Filter.load(file).hasEach(PROBES).join("");
  assert.match(answers, /^1{100}.*01/, "the answers include a false positive");
  return answers;
}

/** This runs elsewhere, so it may use nothing of this module's. */
async function scenario({ load, open }, origin, probes, hugeKeys) {
  const fetched = async (name) => load(await (await fetch(`${origin}/${name}`)).arrayBuffer());
  const ask = async (making, keys) => {
    try {
      return (await Promise.all(keys.map((await making).has))).map(Number).join("");
    } catch (error) {
      return error.code ?? `${error}`;
    }
  };
  const capitals = probes.map((key) => key.toUpperCase());
  const report = {
    folding: await ask(fetched("folding"), capitals),
    loaded: await ask(fetched("static"), probes),
    huge: await ask(open(`${origin}/huge`), hugeKeys),
  };
  for (const name of ["static", "damaged", "replaced", "rangeless", "missing", "folding"]) {
    report[`open ${name}`] = await ask(open(`${origin}/${name}`), probes);
  }
  try {
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
    report.compilesWasm = true;
  } catch {
    report.compilesWasm = false;
  }
  return JSON.stringify(report);
}

/**
 * Starts the host that the scenario asks. `expression` needs `load` and `open` in scope, and gives a
 * promise of the report for `check`.
 */
export async function prepareScenario(context) {
  const other = buildStatic(keysOf("other ", KEYS.length), 0.1);
  const isHead = (request) => request.headers.range.startsWith("bytes=0-");
  const { origin, port, requests } = await startHost(context, {
    static: STATIC,
    folding: FOLDING,
    damaged: withBitFlipped(STATIC, 8 * (offsetsOf(STATIC, PROBES)[0] + 100)),
    replaced: (request, response) => sendRange(isHead(request) ? STATIC : other, request, response),
    rangeless: (_, response) => response.end(STATIC),
    huge: { length: HUGE.length, subarray: (start) => HUGE.parts.get(start) },
  });
  const inputs = [origin, PROBES, HUGE.keys.slice(0, 10)].map((input) => JSON.stringify(input));
  function check(report) {
    assert.match(report, /^\{/);
    assert.deepEqual(JSON.parse(report), {
      folding: answersOf(FOLDING),
      loaded: answersOf(STATIC),
      huge: "1".repeat(10),
      "open static": answersOf(STATIC),
      "open damaged": "CORRUPT",
      "open replaced": "CORRUPT",
      "open rangeless": "UNSUPPORTED",
      "open missing": "NOT_A_FILTER",
      "open folding": "UNSUPPORTED",
      compilesWasm: false,
    });
    const methods = new Set(requests.map(({ method }) => method));
    assert.deepEqual(methods, new Set(["GET"]), "no request needs a preflight");
  }
  return { port, requests, check, expression: `(${scenario})({ load, open }, ${inputs})` };
}

/** `openTab` is as `visit` takes it. */
export function describeLiteIn(name, openTab) {
  const entry = "/node_modules/isobloom/js/dist/lite.js";
  const policy = { "content-security-policy": "script-src 'self'" };
  const project = new Project();
  function run(script) {
    project.write({ "page.js": script, "page.html": pageOf("page.js") });
    return visit(openTab, project.folder, "page.html", policy);
  }

  describe(`${name}, under script-src 'self'`, () => {
    test("isobloom/lite is one file, and asks a host of another origin", async (t) => {
      const { expression, check, requests: hosted } = await prepareScenario(t);
      const { report, requests } = await run(
        `import { load, open } from "${entry}";${posting(expression)}`,
      );
      check(report);
      assert.deepEqual(requests, ["/page.html", "/page.js", entry]);
      assert.ok(hosted.every(({ headers }) => headers.origin));
    });

    test("the main entry's NO_WASM points to it", async () => {
      const { report } = await run(`import { Filter } from "${entry.replace("lite", "index")}";
        ${posting("(async () => Filter.from([1]))().catch((error) => error.code + error.message)")}`);
      assert.match(report, /^NO_WASM.*isobloom\/lite/);
    });
  });
}
