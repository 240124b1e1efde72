// Prepares the compiled core for the bundles: shortens its exports' names, splits it in two, and
// packs it as text. Emscripten's tools must be in PATH, its Python too.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "mutable-globals"];

/** @type {(tool: string, ...args: string[]) => Buffer<ArrayBuffer>} */
const binaryen = (tool, ...args) =>
  execFileSync(tool, [...args, ...FEATURES.map((name) => `--enable-${name}`)], {
    maxBuffer: Infinity,
  });

/**
 * The module whole, and split. `extras` imports all that it shares with an instance of `main`.
 * @param {string} path of the linked module
 * @param {Record<string, string>} names what to call each export; any other is dropped
 * @param {string[]} extraCalls the exports of `extras`
 */
export function splitCore(path, names, extraCalls) {
  // In the text format, each field of the module starts a line, after one space.
  const fields = `${binaryen("wasm-dis", path)}`.match(/^ \(.*\n(?: [ )].*\n)*/gm) ?? [];
  /** @param {string} sorts */
  const only = (sorts) => fields.filter((field) => new RegExp(`^ \\((${sorts}) `).test(field));
  const functions = new Map(only("func").map((code) => [code.split(/\s+/)[2], code]));
  /** @param {string[]} roots */
  function reachedFrom(roots) {
    const reached = new Set(roots);
    for (const code of reached) {
      for (const name of code.match(/\$[^\s)]+/g) ?? []) reached.add(functions.get(name) ?? code);
    }
    return [...functions.values()].filter((code) => reached.has(code));
  }
  /** @param {string[]} calls */
  const exportsOf = (calls) =>
    only("export").flatMap((field) => {
      const [before, name, after] = field.split('"');
      return calls.includes(name) ? `${before}"${names[name]}"${after}` : [];
    });
  /** @param {string[][]} parts */
  function assemble(...parts) {
    writeFileSync(`${path}.wat`, `(module\n${[only("type"), ...parts].flat().join("")})`);
    return binaryen("wasm-as", `${path}.wat`, "--output=-");
  }

  const common = only("import|global|data|table|elem|start");
  const mainExports = exportsOf(Object.keys(names).filter((call) => !extraCalls.includes(call)));
  const extraExports = exportsOf(extraCalls);
  const mainCode = reachedFrom([...common, ...mainExports]);
  const extraCode = reachedFrom(extraExports).filter((code) => !mainCode.includes(code));

  // A field's first line says its name and type, which an import of it repeats.
  const used = new Set([...extraCode, ...extraExports].join().match(/\$[^\s)]+/g));
  const shared = [
    ...mainCode
      .filter((code) => used.has(code.split(/\s+/)[2]))
      .map((code) => `${code.split("\n")[0]})`),
    ...only("table"),
    ...only("global").map((field) => field.replace(/\(i32.const \d+\)/, "")),
    ...only("import").flatMap((field) => field.match(/\(memory .*?\)/) ?? []),
  ];
  const lent = shared.map((field, i) => `(export "${i}" ${field.match(/\(\w+ [^\s)]+/)}))`);
  const borrowed = shared.map((field, i) => `(import "main" "${i}" ${field})`);
  return {
    whole: assemble(common, mainExports, extraExports, mainCode, extraCode),
    main: assemble(common, mainExports, lent, mainCode),
    extras: assemble(borrowed, extraExports, extraCode),
  };
}

/**
 * A module as tools/unpack.c reads it. LZMA is an eighth smaller than gzip would make the wasm, and
 * no charset or minifier changes printable ASCII.
 * @param {Uint8Array} bytes
 */
export function pack(bytes) {
  // Two more bytes, since the decoder may look ahead.
  const script = `import lzma, sys
options = dict(id=lzma.FILTER_LZMA1, preset=9 | lzma.PRESET_EXTREME, dict_size=1 << 20, pb=0)
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), lzma.FORMAT_RAW, filters=[options]) + bytes(2))`;
  const packed = execFileSync("python3", ["-c", script], { input: bytes });
  const bits = Array.from(packed, (byte) => byte.toString(2).padStart(8, "0")).join("");
  // The characters from "#" on, less the backslash.
  return bits.replace(/.{1,6}/g, (digits) => {
    const unit = 35 + Number.parseInt(digits, 2);
    return String.fromCharCode(unit + Number(unit >= 92));
  });
}
