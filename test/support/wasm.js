// The WebAssembly build as back ends. The package's bundle and js/src are two copies, each with its
// own memory, so that changing the `limits` of one leaves the other as users get it.
import { Filter, plan } from "isobloom";
import { DIGESTS, ROOM } from "../../js/dist/layout.js";
import * as source from "../../js/src/index.js";
import { digestKey } from "../../js/src/keys/keys.js";
import { limits } from "../../js/src/wasm/allocator.js";
import { planHeader } from "../../js/src/wasm/options.js";

function positions(options, key) {
  const header = planHeader(options);
  const { core, bytes } = digestKey(header, key);
  core.positions(header.address, DIGESTS, 1, ROOM);
  return Array.from(new BigUint64Array(bytes.buffer, ROOM, plan(options).hashes), Number);
}

export const wasm = { name: "wasm", Filter, plan, positions };

// Each whole segment gets a memory of its own, and short last ones share one.
Object.assign(limits, { segmentShift: 7, poolBytes: 1000 });

export const wasmSegmented = {
  ...wasm,
  name: "wasm, a memory every 128 bytes",
  Filter: source.Filter,
};
