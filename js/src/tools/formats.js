// Fits a filter to the format that it will be saved in, as the command does.
import { FORMAT_DEFAULTS, OPTIONS } from "../../dist/layout.js";
import {
  anyArena,
  DUMPING,
  lastError,
  MAKING,
  readOptions,
  readStruct,
  storeOf,
  writeOptions,
} from "../internal.js";

/** @import { BuildOptions, Format } from "../types.js" */

/**
 * A copy of the options, with the format's kind, scheme and sizing wherever they give none.
 * @param {BuildOptions} options
 * @param {Format} format
 * @returns {BuildOptions}
 * @throws {TypeError | RangeError} for an unknown option, format, kind or scheme
 * @example
 * Filter.from(keys, suitFormat({ errorRate: 0.001 }, "guava")).dump({ format: "guava" });
 */
export function suitFormat(options, format) {
  const given = readOptions(options, MAKING);
  const target = readOptions({ format }, DUMPING);
  const arena = anyArena();
  arena.check(arena.core.suitFormat(writeOptions(arena, { ...given, ...target })));
  const suited = Object.entries(readStruct(arena, OPTIONS, FORMAT_DEFAULTS)).filter(
    ([, name]) => name,
  );
  return { ...Object.fromEntries(suited), ...given };
}

/**
 * Why some of a format's own readers would refuse this filter's dump, though it can be written.
 * @param {import("../filter.js").Filter} filter
 * @param {Format} format
 * @returns {Error | null}
 * @throws {TypeError} if `filter` is no `Filter`
 * @throws {RangeError} for an unknown format
 */
export function dumpWarning(filter, format) {
  const target = readOptions({ format }, DUMPING);
  const { arena, address } = storeOf(filter, "filter").header;
  if (!arena.check(arena.core.dumpWarning(address, writeOptions(arena, target)))) return null;
  return lastError(arena, "INCOMPATIBLE");
}
