// The `isobloom/tools` entry: for programs that take people's files and typing.
export {
  choicesOf,
  columnsOf,
  dumpWarning,
  expectedErrorRate,
  identify,
  kindCan,
  messageParts,
  readLines,
  readPayload,
  suitFormat,
} from "./internal.js";
export { parseCount, parseDuration, parseRate } from "./tools/numbers.js";
