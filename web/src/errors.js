// Puts errors in the page's words, with its labels for the library's options.
import { messageParts } from "isobloom/tools";

export const LIST_LABELS = {
  asWritten: "Take keys as written",
  column: "Column name",
  comment: "Comment mark",
  delimiter: "Delimiter",
  encoding: "Encoding",
  field: "Column number",
  onward: "Later cells are keys too",
  quotes: "Quotes enclose cells",
  raw: "Keep every byte",
  skip: "Lines to skip",
};

/** @type {Record<string, string>} */
export const LABELS = {
  ...LIST_LABELS,
  bits: "Bits",
  capacity: "Capacity",
  errorRate: "Error rate",
  exactFor: "Keys that must never match",
  format: "Format",
  hashes: "Hashes",
  ignoreCase: "Ignore letter case",
  keyType: "Key type",
  kind: "Kind",
  scheme: "Scheme",
  seed: "Seed",
  sizing: "Sizing",
  window: "Forget after",
};

/** An error that is in the page's words already. */
export class Problem extends Error {
  /**
   * @param {string} message
   * @param {{ advice?: string, options?: string[] }} [facts]
   */
  constructor(message, { advice, options = [] } = {}) {
    super(message);
    this.advice = advice;
    /** The options that it names, first the one at fault. */
    this.options = options;
  }
}

const OPEN_AGAIN = "If the file has changed or moved, open it again.";

/** @type {Record<string, string>} by an error's reason, code or name */
const ADVICE = {
  BAD_KEY: "Mend that line, or check the column and the key type.",
  OUT_OF_MEMORY: "The isobloom command may manage a filter that this browser cannot.",
  NotFoundError: OPEN_AGAIN,
  NotReadableError: OPEN_AGAIN,
};

/**
 * @param {any} error
 * @returns {Problem}
 */
export function explain(error) {
  if (error instanceof Problem) return error;
  const parts = messageParts(error);
  const options = [error, ...parts].flatMap((part) => part.option ?? []);
  if (error.reason?.startsWith("LIKE_")) {
    const message = `Line ${error.line} looks like part of a table. Click the column that holds the keys.`;
    return new Problem(message, { options });
  }
  if (options.includes("maxBytes")) {
    const advice = "The isobloom command can go further, with --max-bytes.";
    return new Problem("The filter is larger than this page may hold.", { advice });
  }
  const advice = ADVICE[error.reason] ?? ADVICE[error.code] ?? ADVICE[error.name];
  const words = parts.map((part) =>
    typeof part === "string" ? part : `“${LABELS[part.option] ?? part.option}”`,
  );
  return new Problem(words.join(""), { advice, options });
}

/**
 * Adds the file's name to an error, if there are several files.
 * @param {unknown} error
 * @param {File} file
 * @param {File[]} files
 */
export function inFile(error, file, files) {
  const problem = explain(error);
  return files.length > 1 ? new Problem(`In ${file.name}: ${problem.message}`, problem) : problem;
}

/** @type {(error: unknown) => never} */
export function failInExactFor(error) {
  const { message, advice, options } = explain(error);
  const facts = { advice, options: [...options, "exactFor"] };
  throw new Problem(`In “${LABELS.exactFor}”: ${message}`, facts);
}
