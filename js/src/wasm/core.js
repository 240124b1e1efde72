// Compiles and instantiates the C core, which tools/core.js has packed as text. In the bundle for
// Node, CORE is a function that reads the .wasm file instead, which is sooner done.
import { CORE, DECODER } from "../../dist/wasm.js";
import { FilterError } from "../base/errors.js";

/** @import { Core } from "../../dist/layout.js" */

const PAGE_BYTES = 0x10000;
/** The decoder's memory holds a page of its own data, then the text, then the bytes. */
const DECODER_BYTES = 8 * PAGE_BYTES;

/** @type {WebAssembly.Module | undefined} */
let compiled;
/** The prototype of every core, where extras.js puts the calls that only other entries need. */
export const lateCalls = {};

/**
 * For runtimes that refuse to compile bytes, and import the .wasm file instead. That is whole.
 * @param {WebAssembly.Module} module
 */
export function useModule(module) {
  compiled = module;
}

/** @param {BufferSource} bytes */
function compile(bytes) {
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw new FilterError(
      "NO_WASM",
      "isobloom needs WebAssembly with SIMD, and a Content Security Policy must allow " +
        `'wasm-unsafe-eval'. To only ask a filter, isobloom/lite needs neither (${cause})`,
      { cause },
    );
  }
}

/**
 * An instance with a memory of its own. That never grows: views of it then stay valid, and the
 * engine counts its whole size when it decides to collect garbage.
 * @param {WebAssembly.Module} module
 * @param {number} size
 * @param {WebAssembly.ModuleImports} [host]
 * @returns {[exports: any, bytes: Uint8Array<ArrayBuffer>]}
 */
function instantiate(module, size, host = {}) {
  const pages = Math.ceil(size / PAGE_BYTES);
  try {
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const { exports } = new WebAssembly.Instance(module, { env: { memory }, host });
    return [exports, new Uint8Array(memory.buffer)];
  } catch (cause) {
    throw new FilterError(
      "OUT_OF_MEMORY",
      `could not get ${size} bytes of WebAssembly memory. Under a limit on virtual memory, ` +
        "run Node with --disable-wasm-trap-handler",
      { cause },
    );
  }
}

/** @param {string} text */
export function compileText(text) {
  const decoder = compile(
    Uint8Array.from(DECODER.match(/../g) ?? [], (hex) => Number.parseInt(hex, 16)),
  );
  const [{ decode }, bytes] = instantiate(decoder, DECODER_BYTES);
  new TextEncoder().encodeInto(text, bytes.subarray(PAGE_BYTES));
  const start = PAGE_BYTES + text.length + 1;
  return compile(bytes.subarray(start, decode(PAGE_BYTES, start)));
}

/**
 * @param {number} size of its memory
 * @param {WebAssembly.ModuleImports} host
 * @returns {[Core, Uint8Array<ArrayBuffer>]}
 */
export function instantiateCore(size, host) {
  compiled ??= typeof CORE === "string" ? compileText(CORE) : compile(CORE());
  const [exports, bytes] = instantiate(compiled, size, host);
  return [{ __proto__: lateCalls, ...exports }, bytes];
}
