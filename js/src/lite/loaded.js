// A filter whose whole file is at hand.
import { LOOKUP_BYTES } from "../../dist/layout.js";
import { DIGEST, encode, FILE, Instance } from "./instance.js";

/** An instance takes about this much besides its file, so smaller files take turns in one. */
const MAX_SHARED_BYTES = 1 << 16;

/** @type {Instance | undefined} */
let shared;

function sharedInstance() {
  // Room that was made for one long key is not kept for ever.
  if (!shared || shared.keyRoom > MAX_SHARED_BYTES) shared = new Instance(MAX_SHARED_BYTES);
  return shared;
}

/**
 * Checks a file, and makes its `has`.
 * @param {Uint8Array} file
 * @returns {(key: unknown) => boolean}
 */
export function askerOfFile(file) {
  const { length } = file;
  const own = length > MAX_SHARED_BYTES ? new Instance(length) : undefined;
  const first = own ?? sharedInstance();
  first.resident = undefined;
  first.bytes.set(file, FILE);
  first.check(first.core.load(FILE, length));
  const lookupAt = first.core.lookup();
  const lookup = first.bytes.slice(lookupAt, lookupAt + LOOKUP_BYTES);
  const copy = own ? undefined : first.bytes.slice(FILE, FILE + length);
  return (key) => {
    const encoded = encode(key);
    const instance = own ?? sharedInstance();
    if (copy && instance.resident !== copy) {
      instance.bytes.set(lookup, lookupAt);
      instance.bytes.set(copy, FILE);
      instance.resident = copy;
    }
    instance.digest(encoded);
    return instance.core.has(DIGEST, FILE) === 1;
  };
}
