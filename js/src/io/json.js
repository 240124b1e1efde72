// Filters as JSON: our own, and that of npm's bloom-filters and bloomfilter, whose hashing the core has.
import { MAX_HASHES } from "../../dist/layout.js";
import { asPlainBytes } from "../base/bytes.js";
import { badArgument, FilterError } from "../base/errors.js";
import { LOADING, readOptions } from "../base/options.js";
import { dump } from "./dump.js";
import { load } from "./load.js";

/** @import { LoadOptions } from "../types.js" */

/** A multiple of 3, so that only the last piece is padded, and few enough to pass as arguments. */
const BASE64_PIECE_BYTES = 3 * 4096;

/** @param {string} field */
const damaged = (field) =>
  new FilterError("CORRUPT", `the saved filter is damaged: its ${field} is wrong`);

/** @param {string} reason */
const unsupported = (reason) =>
  new FilterError("UNSUPPORTED", `${reason}: build a new filter from its keys`);

/**
 * @param {any} saved
 * @param {string} field
 * @param {number} most
 * @returns {number}
 */
function countIn(saved, field, most) {
  const count = saved[field];
  if (typeof count !== "number" || !(count >= 1)) throw damaged(field);
  if (count > most || !Number.isInteger(count)) {
    throw unsupported(`the saved filter's ${field}, ${count}, is not supported`);
  }
  return count;
}

/**
 * bloom-filters takes any number as a seed, and hashes with the low 32 bits of the two after it,
 * unless one of those is 0. Here a seed is a whole number, and 0 asks for the usual one.
 * @param {unknown} seed
 */
function seedOf(seed) {
  if (typeof seed !== "number") throw damaged("_seed");
  const [first, second] = [seed + 1, seed + 2];
  if (!first || !second || second >>> 0 !== ((first >>> 0) + 1) >>> 0) {
    throw unsupported(`the saved filter's _seed, ${seed}, is not supported`);
  }
  return Number.isSafeInteger(seed) && seed > 0 ? seed : ((first >>> 0) - 1) >>> 0 || 2 ** 32;
}

/** @param {import("../wasm/store.js").Store} store */
export function dumpBase64(store) {
  const bytes = dump(store, {});
  let text = "";
  try {
    for (let at = 0; at < bytes.length; at += BASE64_PIECE_BYTES) {
      const piece = /** @type {any} */ (bytes.subarray(at, at + BASE64_PIECE_BYTES));
      text += btoa(String.fromCharCode.apply(null, piece));
    }
  } catch (cause) {
    const message = `a file of ${bytes.length} bytes is too large for JSON: use dumpStream`;
    throw new FilterError("TOO_LARGE", message, { cause });
  }
  return text;
}

/**
 * @param {string} text
 * @param {string} field
 */
function decodeBase64(text, field) {
  let characters;
  try {
    characters = atob(text);
  } catch {
    throw damaged(field);
  }
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/**
 * @param {any} saved
 * @param {LoadOptions} options
 */
function loadBloomFilters(saved, options) {
  if (saved.type !== "BloomFilter") {
    const message = `bloom-filters' ${saved.type} is not supported, only its BloomFilter`;
    throw new FilterError("UNSUPPORTED", message);
  }
  // Those releases hash in several ways, and 1.3.4 and 1.3.9 differ with nothing to show it.
  if (Array.isArray(saved._filter)) {
    throw unsupported(
      "bloom-filters saved this before 2.0.0, when its JSON did not tell its hashing",
    );
  }
  const bits = countIn(saved, "_size", 2 ** 32 - 1);
  const hashes = countIn(saved, "_nbHashes", MAX_HASHES);
  if (typeof saved._filter?.content !== "string") throw damaged("_filter");
  const bytes = decodeBase64(saved._filter.content, "_filter.content");
  if (bytes.length !== Math.ceil(bits / 8) || saved._filter.size !== 8 * bytes.length) {
    throw damaged("_size or the length of its _filter");
  }
  const seed = seedOf(saved._seed);
  return load(bytes, { ...options, scheme: "bloom-filters", bits, hashes, seed });
}

/**
 * @param {any} saved
 * @param {LoadOptions} options
 */
function loadBloomfilter(saved, options) {
  const { version, buckets } = saved;
  if (version === undefined) {
    throw new FilterError(
      "UNSUPPORTED",
      "this has no version, and bloomfilter hashed in other ways before 1.0: " +
        "pass what toJSON() of bloomfilter 1 gives, or build a new filter from its keys",
    );
  }
  if (version !== 1) throw unsupported(`version ${version} of bloomfilter's JSON is not supported`);
  const bits = countIn(saved, "m", 2 ** 32);
  const hashes = countIn(saved, "k", MAX_HASHES);
  if (!Array.isArray(buckets) || bits !== 32 * buckets.length) {
    throw damaged("m or the number of its buckets");
  }
  const words = new DataView(new ArrayBuffer(bits / 8));
  for (let index = 0; index < buckets.length; index++) {
    const bucket = buckets[index];
    if (typeof bucket !== "number" || bucket >>> 0 !== bucket) throw damaged(`bucket ${index}`);
    words.setUint32(4 * index, bucket, true);
  }
  // With any other, the numbers that it was given would be absent.
  if (options.keyType !== "text") {
    const expected = "text, since bloomfilter makes a string of every key";
    throw badArgument(RangeError, { option: "keyType" }, expected, options.keyType);
  }
  return load(new Uint8Array(words.buffer), { ...options, scheme: "bloomfilter", bits, hashes });
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text.trim()); // which drops a byte order mark too
  } catch (cause) {
    const message = "not a filter: the text is not JSON, or is cut short";
    throw new FilterError("NOT_A_FILTER", message, { cause });
  }
}

/**
 * @param {unknown} objectOrText
 * @param {LoadOptions} [options]
 */
export function loadJSON(objectOrText, options) {
  const { keyType, maxBytes, clock } = LOADING;
  const given = readOptions(options, { keyType, maxBytes, clock });
  const isText = typeof objectOrText === "string";
  if (!isText && (Object(objectOrText) !== objectOrText || ArrayBuffer.isView(objectOrText))) {
    throw badArgument(TypeError, "saved", "a parsed object or a string of JSON", objectOrText);
  }
  const saved = Object(isText ? parse(objectOrText) : objectOrText);
  const { file } = saved;
  if (file !== undefined) {
    const bytes =
      typeof file === "string"
        ? decodeBase64(file, "file")
        : (asPlainBytes(file) ??
          // JSON makes an object of a structured clone's Uint8Array.
          (file?.[0] && Uint8Array.from(Object.values(file))));
    if (!bytes) throw damaged("file");
    return load(bytes, given);
  }
  /** @type {LoadOptions} */
  const raw = { format: "raw", keyType: "text", ...given };
  const isBloomFilters = saved.type === "BloomFilter" || (saved.type && "_seed" in saved);
  if (isBloomFilters) return loadBloomFilters(saved, raw);
  if ("buckets" in saved && "k" in saved) return loadBloomfilter(saved, raw);
  throw new FilterError(
    "NOT_A_FILTER",
    "not a filter: it has no file, and is not the JSON of npm's bloom-filters or bloomfilter",
  );
}
