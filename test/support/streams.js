// Bytes in chunks, as streams bring them.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";

/** `size` is a number, or gives each chunk's. */
export function chunksOf(bytes, size) {
  const chunks = [];
  for (let start = 0; start < bytes.length; start += chunks.at(-1).length) {
    chunks.push(bytes.subarray(start, start + (typeof size === "number" ? size : size())));
  }
  return chunks;
}

export async function* sourceOf(chunks) {
  yield* chunks;
}

/** A stream of unknown length. */
export const inChunks = (bytes, size) => sourceOf(chunksOf(bytes, size));

/** The native back ends have no `dumpStream`, so their dump stands in. */
export const dumpAsStream = (filter, options) =>
  filter.dumpStream?.(options) ?? new Blob([filter.dump(options)]).stream();

export async function digestOf(stream) {
  const hash = createHash("sha256");
  let size = 0;
  for await (const chunk of stream) {
    hash.update(chunk);
    size += chunk.length;
  }
  return { size, sha256: hash.digest("hex") };
}

/** The bytes of `dumpStream`, with `change` made after so many of its chunks. */
export async function dumpAround(filter, change, chunksBefore = 1) {
  const reader = filter.dumpStream().getReader();
  const chunks = [];
  for (;;) {
    if (chunks.length === chunksBefore) await change(filter);
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
  }
  assert.ok(chunks.length > 1, "the change came while the stream was under way");
  return Buffer.concat(chunks);
}
