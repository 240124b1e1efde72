// Prepares the compiled core for the bundles: shortens its exports' names, splits it in two, and
// writes it as text. Binaryen's tools must be in PATH.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "mutable-globals"];

/** @type {(tool: string, ...args: string[]) => Buffer<ArrayBuffer>} */
const binaryen = (tool, ...args) =>
  execFileSync(tool, [...args, ...FEATURES.map((name) => `--enable-${name}`)], {
    maxBuffer: Infinity,
  });

/**
 * Orders functions so that each is followed by the one most like it, as gzip looks back only 32 KB.
 * @param {string[]} functions
 */
function byLikeness(functions) {
  const left = new Map(functions.map((code) => [code, new Set(code.match(/\(.*/g))]));
  const ordered = [];
  for (let last = new Set(); left.size > 0; ) {
    let [best, most] = ["", -1];
    for (const [code, lines] of left) {
      let common = 0;
      for (const line of lines) common += Number(last.has(line));
      const likeness = common / (lines.size + last.size - common);
      if (likeness > most) [best, most] = [code, likeness];
    }
    ordered.push(best);
    last = left.get(best) ?? last;
    left.delete(best);
  }
  return ordered;
}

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
    main: assemble(common, mainExports, lent, byLikeness(mainCode)),
    extras: assemble(borrowed, extraExports, extraCode),
  };
}

/**
 * Sorts a module's bytes into instructions, numbers of locals, constants, and data. Apart, they
 * pack a twentieth smaller. A byte that only looks like one of these opcodes does no harm.
 * @param {Uint8Array} bytes
 */
function streamsOf(bytes) {
  const DATA_SECTION = 11;
  let dataAt = 8;
  while (dataAt < bytes.length && bytes[dataAt] !== DATA_SECTION) {
    let [size, shift] = [0, 0];
    do size |= (bytes[++dataAt] & 0x7f) << (7 * shift++);
    while (bytes[dataAt] >= 0x80);
    dataAt += 1 + size;
  }
  /** @type {number[][]} */
  const [instructions, locals, constants] = [[], [], []];
  let stream = instructions;
  for (const byte of bytes.subarray(0, dataAt)) {
    stream.push(byte);
    if (stream !== instructions) stream = byte < 0x80 ? instructions : stream;
    else if (byte >= 0x20 && byte <= 0x22) stream = locals;
    else if (byte === 0x41 || byte === 0x42) stream = constants;
  }
  return [instructions, locals, constants, [...bytes.subarray(dataAt)]];
}

/**
 * A module as the four strings that tools/decoder.c reads. They are printable ASCII, which no charset
 * or minifier changes. Every byte has a long code of two characters. A stream's commonest bytes also
 * have a short one, and a table at its start gives the long code of each.
 * @param {Uint8Array} bytes
 */
export function textOf(bytes) {
  const [FIRST_LONG, FIRST_SHORT, SHORT_CODES] = [35, 38, 89];
  /** @param {number} byte */
  const longCode = (byte) =>
    String.fromCharCode(FIRST_LONG + byte / SHORT_CODES, FIRST_SHORT + (byte % SHORT_CODES));
  return streamsOf(bytes).map((stream) => {
    const counts = new Array(256).fill(0);
    for (const byte of stream) counts[byte]++;
    const common = [...counts.keys()]
      .sort((a, b) => counts[b] - counts[a])
      .slice(0, SHORT_CODES - 1);
    // A byte that is printable stands for itself, so gzip finds the words that JavaScript has too.
    const units = Array.from({ length: SHORT_CODES }, (_, i) => FIRST_SHORT + i);
    const own = units.filter((unit) => unit === 0x5c || common.includes(unit));
    const others = common.filter((byte) => !own.includes(byte));
    const table = units.map((unit) => (own.includes(unit) ? unit : (others.shift() ?? unit)));
    const codes = counts.map((_, byte) =>
      table.includes(byte) ? String.fromCharCode(units[table.indexOf(byte)]) : longCode(byte),
    );
    return [...table.map(longCode), ...stream.map((byte) => codes[byte])].join("");
  });
}
