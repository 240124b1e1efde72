// The errors of isobloom/redis.
import { FilterError } from "../internal.js";

/**
 * @param {unknown} error
 * @param {string[]} codes
 */
export function hasCode(error, ...codes) {
  return error instanceof FilterError && codes.includes(error.code);
}

/**
 * @param {string} finding
 * @param {unknown} [cause]
 */
export function corrupt(finding, cause) {
  const message = `${finding}. Publish the filter again, or remove it with RedisFilter.delete`;
  return new FilterError("CORRUPT", message, cause ? { cause } : undefined);
}

/**
 * @param {string} key
 * @param {string} finding
 */
export function noSuchFilter(key, finding) {
  const message = `there is no such filter: the Redis key ${key} ${finding}`;
  return new FilterError("NOT_A_FILTER", message);
}

/** @param {string} finding */
export function publishAborted(finding) {
  return new FilterError("MODIFIED", `the filter was not published: ${finding}`);
}

/** Why a rebuild can lose its journal. */
export const JOURNAL_LOSSES =
  "a merge or over a million added keys could not be carried over, the job was silent for 10 minutes, or Redis lost its journal";

/** @param {string} key */
export function unexpectedReply(key) {
  const message = `the reply about the Redis key ${key} has an unexpected type or length`;
  return new FilterError("UNSUPPORTED", `${message}: a client or a proxy may have changed it`);
}

/**
 * Turns the server's errors that we know, by their text, into FilterErrors. Others pass through.
 * @param {any} cause
 * @param {string} key
 */
export function translate(cause, key) {
  if (/\bOOM command not allowed/.test(cause?.message)) {
    return new FilterError("OUT_OF_MEMORY", `Redis has reached its maxmemory at ${key}`, { cause });
  }
  if (/\bstring exceeds maximum allowed size/.test(cause?.message)) {
    const message = `Redis refuses a string as long as ${key}: set proto-max-bulk-len to 4mb or more`;
    return new FilterError("TOO_LARGE", message, { cause });
  }
  if (/\bWRONGTYPE\b/.test(cause?.message)) {
    return corrupt(`the Redis key ${key} is no longer a string`, cause);
  }
  return cause;
}
