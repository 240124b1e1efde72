// Prints the light entry's wasm as a module of plain JavaScript. Binaryen's tools must be in PATH.
// Its arguments are the wasm, and where that has its data and its heap.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";

const [linked, DATA_AT, HEAP] = process.argv.slice(2);
const pruned = linked.replace(/wasm$/, "pruned.wasm");

/**
 * Drops the functions and variables that nothing uses, since no minifier dares to.
 * @param {string} code
 * @returns {string}
 */
function tidy(code) {
  /** @type {(declaration: string, name: string) => string} */
  const ifUsed = (declaration, name) => (code.split(name).length > 2 ? declaration : "");
  const shorter = code
    .replace(/^ {2}"__wasm\w+": .*\n/gm, "")
    .replace(/^ function ([\w$]+)\(.*?^ }\n/gms, ifUsed)
    .replace(/^ *var (\w+) = [^,\n]*;\n/gm, ifUsed);
  return shorter === code ? code : tidy(shorter);
}

// Emscripten's own exports would keep a table, and its functions. For -g, see c/lite/tables.c.
const calls = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(linked)))
  .filter(({ name }) => /^([a-z]|__wasm)/.test(name))
  .map(({ name }) => ({ name, export: name, root: true }));
writeFileSync(`${linked}.json`, JSON.stringify(calls));
execFileSync("wasm-metadce", [linked, "-g", `--graph-file=${linked}.json`, `--output=${pruned}`]);

// As text, the data compresses with the code. wasm2js would bring a decoder for base64.
execFileSync("wasm-opt", [
  pruned,
  "-g",
  `--separate-data-segments=${linked}.data`,
  `--pass-arg=separate-data-segments-global-base@${DATA_AT}`,
  `--output=${pruned}`,
]);
const data = readFileSync(`${linked}.data`, "latin1");
const noInlining = ["--always-inline-max-function-size=0", "--flexible-inline-max-function-size=0"];
const level = ["-O4", "--shrink-level=2"];
const code = execFileSync("wasm2js", [pruned, "--emscripten", ...level, ...noInlining]);

const source = `export ${tidy(code.toString())}
export const HEAP = ${HEAP};
export const DATA_AT = ${DATA_AT};
export const DATA = ${JSON.stringify(data)};`;
process.stdout.write(`// @ts-nocheck\n${transformSync(source, { minify: true }).code}`);
