// Writes js/dist/layout.js: all that JavaScript knows of the wasm's insides. It reads the SHARE
// lines of c/wasm from the compiler's own listing of their values.
import { readFileSync } from "node:fs";

const SHARED = /^@ibf_(shared|field)_(\w+) = .* i64 (-?\d+)/gm;

/**
 * The names of a module's exports, less Emscripten's own.
 * @param {Uint8Array<ArrayBuffer>} wasm
 */
export const callsOf = (wasm) =>
  WebAssembly.Module.exports(new WebAssembly.Module(wasm))
    .map(({ name }) => name)
    .filter((name) => /^[a-z][a-zA-Z\d]*$/.test(name));

/**
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @param {string[]} listings the paths of LLVM's text for each file
 */
export function layoutOf(wasm, listings) {
  const text = listings.map((path) => readFileSync(path, "utf8")).join("");
  const lines = ["// Generated from c/wasm by tools/layout.js."];
  /** @type {Record<string, Record<string, [number, string]>>} */
  const structs = {};
  for (const [, sort, name, digits] of text.matchAll(SHARED)) {
    if (sort === "shared") {
      lines.push(`export const ${name} = ${digits};`);
    } else {
      const [struct, field] = name.split("_is_");
      structs[struct] ??= {};
      structs[struct][field] = [Number(digits) >> 8, String.fromCharCode(Number(digits) & 255)];
    }
  }
  for (const [name, fields] of Object.entries(structs)) {
    lines.push("/** @type {Record<string, [offset: number, type: string]>} */");
    lines.push(`export const ${name} = ${JSON.stringify(fields)};`);
  }
  const calls = callsOf(wasm).map((name) => `"${name}"`);
  lines.push(
    `/** @typedef {Record<${calls.join(" | ")}, (...numbers: number[]) => number>} Core */`,
  );
  return `${lines.join("\n")}\n`;
}
