// Writes the library's files in js/dist, from the compiled core and js/src.
import { copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build, transform } from "esbuild";
import { pack, splitCore } from "./core.js";
import { declarationsOf } from "./declarations.js";
import { callsOf, layoutOf } from "./layout.js";

const [linked, decoderPath, ...listings] = process.argv.slice(2);
const wasm = await readFile(linked);
const decoder = await readFile(decoderPath, "hex");
/** @param {Uint8Array} bytes */
const literalOf = (bytes) => JSON.stringify(pack(bytes));
/** @param {string} core an expression */
const moduleOf = (core) =>
  `/** @type {string | (() => BufferSource)} */\nexport const CORE = ${core};\nexport const DECODER = "${decoder}";\n`;

// The files named bin* are the command's, which tools/command.js writes.
for (const name of await readdir("js/dist")) {
  if (!name.startsWith("bin")) await rm(`js/dist/${name}`);
}
// For the tests that import js/src: the core as it was linked.
await writeFile("js/dist/wasm.js", moduleOf(literalOf(wasm)));
await writeFile("js/dist/layout.js", layoutOf(wasm, listings));
await copyFile("build/lite/core.js", "js/dist/lite-core.js");

const { exports } = JSON.parse(await readFile("package.json", "utf8"));
/** The entries that users import: index for the package itself, and one for each subpath. */
const entries = Object.values(exports).flatMap(({ module }) =>
  module ? basename(module, ".js") : [],
);
const subpaths = entries.filter((entry) => entry !== "index" && entry !== "lite");

/**
 * Bundles modules of js/src, each on its own.
 * @param {string[]} modules
 * @param {import("esbuild").BuildOptions & { outExtension?: { ".js": string } }} options
 * @param {Record<string, string>} [generated] code that stands in for a file, by its name
 * @param {string[]} [kept] the files whose imports stay imports
 */
function bundle(modules, options, generated = {}, kept = []) {
  const extension = options.outExtension?.[".js"] ?? ".js";
  /** @type {import("esbuild").Plugin["setup"]} */
  function setup({ onLoad, onResolve }) {
    onResolve({ filter: /^\./ }, ({ kind, path }) => {
      if (kind === "entry-point" || !kept.includes(basename(path))) return undefined;
      return { path: `./${basename(path).replace(".js", extension)}`, external: true };
    });
    onLoad({ filter: /js.(src|dist).\w+\.js$/ }, ({ path }) => ({
      contents: generated[basename(path)],
    }));
  }
  return build({
    entryPoints: modules.map((name) => `./js/src/${name}.js`),
    outdir: "js/dist",
    format: extension === ".cjs" ? "cjs" : "esm",
    bundle: true,
    target: "es2022",
    // This inlines the constants of layout.js. Bundled, they would be variables for V8 to check.
    minifySyntax: true,
    external: ["node:*"],
    plugins: [{ name: "isobloom", setup }],
    ...options,
    metafile: true,
  });
}

// A trial build tells which names each module exports, and how its code uses the core.
const trial = await bundle(
  ["internal", ...entries],
  { write: false, minifyWhitespace: true },
  { "wasm.js": moduleOf('""') },
  ["internal.js"],
);
/** @param {string} module */
const namesOf = (module) => trial.metafile.outputs[`js/dist/${module}.js`].exports;
/** @param {string[]} modules */
const codeOf = (...modules) =>
  `${trial.outputFiles?.flatMap(({ path, text }) => (modules.includes(basename(path, ".js")) ? text : []))}`;

// An export gets a short name if the code has its name nowhere but after `core.`.
const calls = callsOf(wasm);
const otherWords = new Set(
  codeOf("internal", ...subpaths)
    .replace(/\bcore\.\w+/g, "")
    .match(/\w+/g),
);
const shortened = calls.filter((call) => !otherWords.has(call));
const mangleProps = new RegExp(`^(${shortened.join("|")})$`);
const { mangleCache } = await transform(shortened.map((call) => `core.${call}()`).join(), {
  mangleProps,
  mangleCache: {},
});
const mainWords = new Set(codeOf("internal").match(/\w+/g));
const extraCalls = calls.filter((call) => !mainWords.has(call));
const callNames = Object.fromEntries(calls.map((call) => [call, mangleCache?.[call] || call]));
const core = splitCore(linked, callNames, extraCalls);
await writeFile("js/dist/isobloom.wasm", core.whole);

// The main entry is one file, which starts a fifth sooner than two. It keeps what the other entries
// share with it under a symbol. They get that through internal.js.
const shared = `[${namesOf("internal").join(", ")}]`;
const SHARED = 'Symbol.for("isobloom.internal")';
const index = `import { ${namesOf("internal")} } from "./internal.js";
  Object.defineProperty(Filter, ${SHARED}, { value: ${shared} });
  export { ${namesOf("index")} };`;
const internal = `import { Filter as Main } from "./index.js";
  export const ${shared} = Main[${SHARED}];`;
const extras = `import { addExtras } from "./wasm/extras.js";
  const names = ${JSON.stringify(extraCalls.map((call) => callNames[call]))};
  addExtras(names, ${literalOf(core.extras)}, { compileText, lateCalls });`;

// Bundlers stop at the `module` condition of package.json, and Node at `module-sync`. With `browser`
// too, that means Jest's jsdom, which loads CommonJS as a Node that cannot require an ES module does.
/** @type {Parameters<typeof bundle>[1]} */
const COMMON_JS = { outExtension: { ".js": ".cjs" }, platform: "node" };
const FOR_NODE = { outExtension: { ".js": ".node.js" } };
// An import of node:fs would take longer than the read.
const readCore = `() =>
  process.getBuiltinModule("node:fs").readFileSync(new URL("./isobloom.wasm", import.meta.url))`;
const packedCore = literalOf(core.main);

for (const format of [{}, COMMON_JS, FOR_NODE]) {
  const options = { ...format, mangleProps, mangleCache };
  const isPacked = format !== FOR_NODE;
  // Without white space the main entry is parsed sooner. Its lines stay short, as Node prints the one
  // that throws. The core comes first, since gzip loses track of what lies on either side of it.
  const main = {
    ...options,
    minifyWhitespace: true,
    lineLimit: 100,
    banner: { js: `"use strict";\nvar WASM = ${isPacked ? packedCore : readCore};` },
    inject: format === COMMON_JS ? ["tools/node-globals.js"] : [],
  };
  await bundle(["index"], main, { "index.js": index, "wasm.js": moduleOf("WASM") });
  const generated = { "internal.js": isPacked ? internal + extras : internal };
  await bundle(["internal"], format, generated, ["index.js"]);
  await bundle(subpaths, options, {}, ["internal.js"]);
}
await bundle(["lite"], {});
// React Native's bundler takes this file too, and must find no import of Node's in it.
const liteGlobals = `"use strict";
var { TextDecoder, TextEncoder } = globalThis.TextEncoder ? globalThis : module.require("node:util");`;
await bundle(["lite"], { ...COMMON_JS, banner: { js: liteGlobals } });
await bundle(["workerd"], {}, {}, ["internal.js", "isobloom.wasm"]);

const names = Object.fromEntries(entries.map((entry) => [entry, namesOf(entry)]));
for (const [entry, declarations] of Object.entries(declarationsOf(names))) {
  // Such a Node imports through this, and so has one class for `import` and `require`.
  const wrapper = `export { ${names[entry].join(", ")} } from "./${entry}.cjs";\n`;
  await writeFile(`js/dist/${entry}.mjs`, wrapper);
  // The class is declared once too, or TypeScript would take it for two.
  await writeFile(`js/dist/${entry}.d.cts`, declarations);
  await writeFile(`js/dist/${entry}.d.ts`, `export * from "./${entry}.cjs";\n`);
}
