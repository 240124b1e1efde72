// What a form needs to offer the options, and to fit them to a format.
import {
  CAN_ADD,
  CAN_COMBINE,
  CAN_GROW,
  CAN_REMOVE,
  OPTION_FIELDS,
  OPTIONS,
} from "../../dist/layout.js";
import {
  anyArena,
  badArgument,
  DUMPING,
  lastError,
  MAKING,
  planHeader,
  readOptions,
  readStruct,
  storeOf,
  writeOptions,
} from "../internal.js";

/** @import { BuildOptions, FilterOptions, Format, Kind } from "../types.js" */

const NAMED_OPTIONS = ["kind", "keyType", "scheme", "sizing", "format"];
const ABILITIES = { add: CAN_ADD, remove: CAN_REMOVE, combine: CAN_COMBINE, grow: CAN_GROW };

/**
 * @param {string[]} names
 * @param {string} argument
 * @param {string} name
 */
function checkOneOf(names, argument, name) {
  if (!names.includes(name))
    throw badArgument(RangeError, argument, `one of ${names.join(", ")}`, name);
}

/**
 * The names that an option takes, with its default first.
 * @param {"kind" | "keyType" | "scheme" | "sizing" | "format"} option
 * @returns {string[]}
 * @throws {RangeError} for any other option
 */
export function choicesOf(option) {
  checkOneOf(NAMED_OPTIONS, "option", option);
  const arena = anyArena();
  const names = [];
  for (let id = 1; ; id++) {
    arena.core.nameOptions(id, OPTIONS);
    const name = readStruct(arena, OPTIONS, OPTION_FIELDS)[option];
    if (!name) return names;
    names.push(name);
  }
}

/**
 * Whether filters of a kind have a call. One that cannot add is built from all of its keys.
 * @param {Kind} kind
 * @param {"add" | "remove" | "combine" | "grow"} ability
 * @returns {boolean}
 * @throws {RangeError} for an unknown kind or ability
 */
export function kindCan(kind, ability) {
  checkOneOf(Object.keys(ABILITIES), "ability", ability);
  const arena = anyArena();
  const options = writeOptions(arena, readOptions({ kind }, MAKING));
  return arena.check(arena.core.kindCan(options, ABILITIES[ability])) === 1;
}

/**
 * The error rate to expect of a filter with these options, once it holds so many distinct keys.
 * @param {FilterOptions} options
 * @param {number} keys
 * @returns {number}
 * @throws as `plan` does, and a RangeError if `keys` is no count
 */
export function expectedErrorRate(options, keys) {
  if (!(typeof keys === "number" && keys >= 0))
    throw badArgument(RangeError, "keys", "a count", keys);
  const { arena, address } = planHeader(options);
  return arena.core.expectedErrorRate(address, keys);
}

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
  const { kind, scheme, sizing } = readStruct(arena, OPTIONS, OPTION_FIELDS);
  const suited = Object.entries({ kind, scheme, sizing }).filter(([, name]) => name);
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
