// The readers that a list's test runs on, behind one call.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { readLines } from "isobloom/tools";
import { native, sanitized } from "../support/backends.js";
import { chunksOf, sourceOf } from "../support/streams.js";

export const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));

const javascript = {
  name: "wasm",
  async readList(chunks, options) {
    const rows = [];
    const onRows = (some) => rows.push(...some);
    const { header, trimmed } = await readLines(sourceOf(chunks), { ...options, onRows });
    for (const row of rows) row.key &&= Buffer.from(row.key).toString();
    return { rows, header, trimmed };
  },
};

const READERS = new Set([native, sanitized, javascript]);

/**
 * Defines a test for each reader. `body` is given `read(list, options, chunkSizes)`, which resolves
 * to { rows: [{ line, key, text }], keys, header, trimmed }, with null for what is not
 * there. The outcome, or the error, must be the same with chunks of each size as with one chunk.
 */
export function testReaders(name, body) {
  describe(name, () => {
    for (const reader of READERS) {
      const read = async (list, options = {}, chunkSizes = [1, 7]) => {
        const bytes = Buffer.from(list);
        const outcomeOf = async (chunks) => {
          try {
            return { list: await reader.readList(chunks, options) };
          } catch (error) {
            return { error };
          }
        };
        const whole = await outcomeOf([bytes]);
        // Each reading costs the sanitizer as much as a hundred cost the others.
        for (const size of reader !== native && reader === sanitized
          ? chunkSizes.slice(0, 1)
          : chunkSizes) {
          assert.deepEqual(await outcomeOf(chunksOf(bytes, size)), whole, `in chunks of ${size}`);
        }
        if (whole.error) throw whole.error;
        return { ...whole.list, keys: whole.list.rows.map((row) => row.key) };
      };
      test(reader.name, () => body(read));
    }
  });
}

export const badLine = (line, message) => ({
  code: "BAD_LINE",
  message: new RegExp(`^line ${line}: .*${message.source}`),
});
