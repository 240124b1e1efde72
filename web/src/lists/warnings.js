// The library warns of a misread list by naming the options to give. This says which fields to set.
import { inFile, Problem } from "../base/problems.js";

const WHOLE_ROWS = "Each whole row is one key, so no single cell of it will match.";

/** @type {Record<string, string>} for lines that are read whole, by the warning's reason */
const STEPS = {
  LIKE_TABLE: "This looks like a table. Choose the column that holds the keys.",
  LIKE_HASHES:
    "These look like hashes with counts. Set “Delimiter” to colon, then “Column” to position 1.",
  LIKE_HOSTS:
    "This looks like a hosts file. Set “Delimiter” to space and “Comment mark” to #, then “Column” to position 2.",
};

/**
 * @param {Error & { reason?: string }} warning
 * @param {File} file
 * @param {File[]} files
 * @param {boolean} [isChosen] whether the user has chosen a column, or the whole line
 */
export function wordWarning(warning, file, files, isChosen = true) {
  const steps = warning.reason && STEPS[warning.reason];
  return inFile(steps ? new Problem(isChosen ? WHOLE_ROWS : steps) : warning, file, files).message;
}
