// Turns the core's account of a failure into an error.
import { MESSAGE_PART, MESSAGE_PART_BYTES, RESULT } from "../../dist/layout.js";
import { errorOf } from "../base/errors.js";
import { readStruct } from "./structs.js";

/** @import { Arena } from "./arena.js" */

/**
 * The message of the core's last failure or warning.
 * @param {Arena} arena
 * @returns {import("../base/errors.js").MessagePart[]}
 */
function failureParts(arena) {
  return Array.from({ length: arena.core.failureParts(RESULT) }, (_, i) => {
    const part = readStruct(arena, RESULT + i * MESSAGE_PART_BYTES, MESSAGE_PART);
    if (part.option) return { option: part.option };
    return arena.decoder.decode(arena.at(part.address, part.size));
  });
}

/**
 * The core's last failure or warning.
 * @param {Arena} arena
 * @param {Parameters<typeof errorOf>[0]} sort
 * @param {number} [errorRate] as it was given: the core has no code to print a fraction
 */
export function lastError(arena, sort, errorRate) {
  const { core } = arena;
  const reason = /** @type {any} */ (arena.readString(core.failureReason()));
  const parts = failureParts(arena);
  if (reason === "BAD_RATE" && errorRate !== undefined) parts.push(`, not ${errorRate}`);
  return errorOf(sort, parts, {
    ...(reason && { reason }),
    ...(sort === "BAD_LINE" && { line: core.failurePosition() }),
    ...(reason === "NOT_HEX" && { offset: core.failurePosition() }),
  });
}

/**
 * @param {Arena} arena
 * @param {number} [errorRate]
 */
export function failureOf(arena, errorRate) {
  return lastError(
    arena,
    /** @type {any} */ (arena.readString(arena.core.failureCode())),
    errorRate,
  );
}
