// Carries options across to the core.

import { HEADER, NO, OPTION_FIELDS, OPTIONS, YES } from "../../dist/layout.js";
import { errorOf } from "../base/errors.js";
import { MAKING, readOptions } from "../base/options.js";
import { anyArena } from "./allocator.js";
import { lastError } from "./arena.js";
import { writeStruct } from "./structs.js";

/**
 * Writes checked options as an `isobloom_options`, and returns its address.
 * @param {import("./arena.js").Arena} arena
 * @param {Record<string, any>} options
 */
export function writeOptions(arena, { ignoreCase, ...options }) {
  arena.core.defaultOptions(OPTIONS);
  const choice = ignoreCase === undefined ? undefined : ignoreCase ? YES : NO;
  return writeStruct(arena, OPTIONS, OPTION_FIELDS, { ...options, ignoreCase: choice });
}

/**
 * The header of an empty filter, in scratch space, beside the options that it came from.
 * @param {import("../types.js").BuildOptions | undefined} options
 * @param {"plan" | "planEmpty" | "startBuilder"} [call] the last two are for a filter that is about to be made
 * @returns {import("./arena.js").Place}
 */
export function planHeader(options, call = "plan") {
  const given = readOptions(options, MAKING);
  if (given.errorRate !== undefined && (given.bits || given.hashes)) {
    const [bits, hashes, rate] = ["bits", "hashes", "errorRate"].map((option) => ({ option }));
    throw errorOf("TypeError", [bits, " and ", hashes, " do not go with ", rate]);
  }
  const arena = anyArena();
  if (arena.core[call](writeOptions(arena, given), HEADER) < 0)
    throw lastError(arena, undefined, given.errorRate);
  return { arena, address: HEADER };
}
