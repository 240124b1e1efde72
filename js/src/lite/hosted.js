// A filter on a host, whose shards are fetched, checked and kept. Content-Range and ETag are hidden
// from other origins, so only the core's checksums tell whether the right bytes came.
import { FilterError } from "../base/errors.js";
import { DIGEST, encode, FILE } from "./instance.js";

const MOST_KEPT = 1024;
/** Chromium fails a page's requests once about 1,400 are pending. */
const MOST_REQUESTS = 64;
/** Windows and their workers have this, and no server's runtime does. */
const IN_BROWSER = "crossOriginIsolated" in globalThis;
const PARTIAL = 206;
const PAST_THE_END = 416;

/**
 * Up to `size` bytes of a reply. The rest, which may be a whole huge file, is never downloaded.
 * @param {Response} response
 * @param {number} size
 */
async function startOf(response, size) {
  const reader = response.body?.getReader();
  // React Native's responses have no stream.
  if (!reader) return new Uint8Array((await response.arrayBuffer()).slice(0, size));
  const bytes = new Uint8Array(size);
  let filled = 0;
  // Only a reply that is too long is cut off, since that costs the connection.
  while (filled <= size) {
    const chunk = (await reader.read())?.value;
    if (!chunk) return bytes.subarray(0, filled);
    bytes.set(chunk.subarray(0, size - filled), filled);
    filled += chunk.length;
  }
  reader.cancel().catch(() => {});
  return bytes;
}

/**
 * Gives the bytes only if `check` accepts them.
 * @param {string | URL} url
 * @param {import("../lite.js").OpenOptions} options
 * @param {number} start
 * @param {number} size
 * @param {(bytes: Uint8Array) => void} check
 */
export async function fetchRange(url, { fetch = globalThis.fetch, signal }, start, size, check) {
  const headers = { range: `bytes=${start}-${start + size - 1}` };
  // A browser's cache lets one range of a URL through at a time, and adds an If-Range that gets
  // the whole of a replaced file. workerd throws at this field, or skips its own cache for it.
  const response = await fetch(url, { headers, signal, ...(IN_BROWSER && { cache: "no-store" }) });
  const { ok, status } = response;
  let bytes;
  try {
    bytes = await startOf(response, ok ? size : 0);
    if (!ok && status !== PAST_THE_END) {
      throw new FilterError("NOT_A_FILTER", `the response has HTTP status ${status}`);
    }
    // A page in place of the file is likelier than a host without ranges, so that is named first.
    if (!ok || status === PARTIAL || start === 0) check(bytes);
  } catch (cause) {
    // Such a range is one of the compressed file, and means nothing alone.
    const encoding = response.headers.get("content-encoding") ?? "identity";
    if (status !== PARTIAL || encoding === "identity") throw cause;
    throw new FilterError("UNSUPPORTED", "the host compresses the file: turn that off", { cause });
  }
  if (status !== PARTIAL) {
    throw new FilterError("UNSUPPORTED", "the host ignores ranges: use another host, or load");
  }
  return bytes;
}

/** Makes a function that runs requests in their turn. */
function queue() {
  let running = 0;
  /** @type {((_?: unknown) => void)[]} */
  const waiting = [];
  /** @param {() => Promise<Uint8Array>} request */
  return async (request) => {
    if (++running > MOST_REQUESTS) await new Promise((resume) => waiting.push(resume));
    try {
      return await request();
    } finally {
      running--;
      waiting.shift()?.();
    }
  };
}

/**
 * Makes the `has` of a hosted filter.
 * @param {import("./instance.js").Instance} instance it has read the file's head
 * @param {string | URL} url
 * @param {import("../lite.js").OpenOptions} options
 * @returns {(key: unknown) => Promise<boolean>}
 */
export function askerOfShards(instance, url, options) {
  /** @type {Map<number, Uint8Array>} the sound shards, by offset, oldest first */
  const kept = new Map();
  /**
   * Only lookups that start together share a request. A later one must not hang on a request that
   * has stalled, or that an edge runtime dropped along with the visitor who caused it.
   * @type {Map<number, Promise<Uint8Array>>}
   */
  const starting = new Map();
  let inTurn = queue();

  return async (key) => {
    instance.digest(encode(key));
    const offset = instance.core.shardOffset(DIGEST);
    // Other lookups use the memory while this one waits.
    const digest = instance.bytes.slice(DIGEST, FILE);
    /** @param {Uint8Array} bytes */
    const stage = (bytes) => {
      instance.bytes.set(digest, DIGEST);
      instance.bytes.set(bytes, FILE);
    };
    let shard = kept.get(offset) ?? starting.get(offset);
    if (!shard) {
      /** @param {Uint8Array} bytes */
      const keep = (bytes) => {
        stage(bytes);
        instance.check(instance.core.checkShard(DIGEST, FILE, bytes.length));
        kept.set(offset, bytes);
        const [oldest] = kept.keys();
        if (kept.size > MOST_KEPT) kept.delete(oldest);
      };
      shard = inTurn(() => fetchRange(url, options, offset, instance.core.shardBytes(), keep));
      starting.set(offset, shard);
      Promise.resolve().then(() => {
        starting.clear();
        // A request that an edge runtime dropped would never give up its turn.
        if (!IN_BROWSER) inTurn = queue();
      });
    }
    stage(await shard);
    return instance.core.shardHas(DIGEST, FILE) === 1;
  };
}
