// The `isobloom/tools` entry: for programs that take people's files and typing.
export { messageParts } from "./internal.js";
export { choicesOf, expectedErrorRate, kindCan } from "./tools/choices.js";
export { dumpWarning, suitFormat } from "./tools/formats.js";
export { identify } from "./tools/identify.js";
export { parseCount, parseDuration, parseRate } from "./tools/numbers.js";
export { readPayload } from "./tools/payload.js";
export { columnsOf, readLines } from "./tools/rows.js";
