// The `isobloom/tools` entry: for programs that take people's files and typing.
export { messageParts } from "./internal.js";
export { identify, readPayload } from "./tools/inspect.js";
export { parseCount, parseDuration, parseRate } from "./tools/numbers.js";
export { choicesOf, dumpWarning, expectedErrorRate, kindCan, suitFormat } from "./tools/options.js";
export { columnsOf, readLines } from "./tools/rows.js";
