// The compiled C core.
import inlined from "../dist/wasm.js";
import { FilterError } from "./errors.js";

/**
 * The exports of c/wasm, which documents them. They take and give addresses and other numbers.
 * @typedef {Record<
 *   | "failureStatus" | "failureMessage"
 *   | "plan" | "checkLimit" | "defaultOptions" | "shape" | "payloadBytes" | "initPart" | "clear"
 *   | "revision" | "tally" | "stats"
 *   | "checkCombinable" | "combineHeaders" | "combinePayload" | "payloadEquals"
 *   | "probeClassic" | "probe" | "digest" | "addDigests" | "hasDigests" | "countDigest"
 *   | "removeDigest" | "positions"
 *   | "startLines" | "feedLines" | "digestLines" | "lineNumber" | "finishedLines" | "carriedBytes"
 *   | "startDecoder" | "feedDecoder" | "stepDecoder" | "startEncoder" | "stepEncoder",
 *   (...numbers: number[]) => number
 * >} Core
 */

const PAGE_BYTES = 0x10000;

/** @type {WebAssembly.Module | undefined} */
let compiled;

/**
 * For runtimes that refuse to compile bytes, and import the .wasm file instead.
 * @param {WebAssembly.Module} module
 */
export function useModule(module) {
  compiled = module;
}

/**
 * The wasm is inlined as a character for each four bits, the low ones first, which gzips a fifth
 * smaller than base64. This runs before the engine has warmed up, so it takes four at a time.
 */
function inlinedBytes() {
  const quads = new Int32Array(Math.ceil(inlined.length / 4));
  new TextEncoder().encodeInto(inlined, new Uint8Array(quads.buffer));
  const pairs = new Uint16Array(quads.length);
  for (let i = 0; i < pairs.length; i++) {
    const halves = quads[i] & 0x0f0f0f0f;
    const bytes = (halves | (halves >> 4)) & 0xff00ff;
    pairs[i] = bytes | (bytes >> 8);
  }
  return new Uint8Array(pairs.buffer, 0, inlined.length / 2);
}

function compile() {
  try {
    return new WebAssembly.Module(inlinedBytes());
  } catch (cause) {
    throw new FilterError(
      "NO_WASM",
      "isobloom needs WebAssembly with SIMD, and a Content Security Policy must allow " +
        `'wasm-unsafe-eval' (${cause})`,
      { cause },
    );
  }
}

/**
 * An instance with a memory of its own. That never grows: views of it then stay valid, and the
 * engine counts its whole size when it decides to collect garbage.
 * @param {number} size
 */
export function instantiate(size) {
  compiled ??= compile();
  const pages = Math.ceil(size / PAGE_BYTES);
  try {
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
    return { core: /** @type {Core} */ (exports), buffer: memory.buffer };
  } catch (cause) {
    throw new FilterError(
      "OUT_OF_MEMORY",
      `could not get ${size} bytes of WebAssembly memory. Under a limit on virtual memory, ` +
        "run Node with --disable-wasm-trap-handler",
      { cause },
    );
  }
}
