// All that the entries share. It is bundled once, so they have one class and one copy of the core.

export { asBytes } from "./base/bytes.js";
export { badArgument, FilterError, messageParts } from "./base/errors.js";
export { DUMPING, integerFrom, LOADING, MAKING, readOptions, STREAMING } from "./base/options.js";
export { Filter, filterOf, plan, storeOf } from "./filter.js";
export { dumpStream } from "./io/dump.js";
export { unlessAborted } from "./io/source.js";
export { Answers } from "./keys/answers.js";
export { asIndexed, digestKeys, digestListed } from "./keys/batches.js";
export { digestKey } from "./keys/keys.js";
export { columnsOf, readLines } from "./lists/rows.js";
export { choicesOf, expectedErrorRate, kindCan } from "./tools/choices.js";
export { dumpWarning, suitFormat } from "./tools/formats.js";
export { identify } from "./tools/identify.js";
export { readPayload } from "./tools/payload.js";
export { useModule } from "./wasm/core.js";
export { readShape, readStats } from "./wasm/describe.js";
export { allocate, anyArena } from "./wasm/memory.js";
export { planHeader, writeOptions } from "./wasm/options.js";
export { Store } from "./wasm/store.js";
export { readStruct, writeStruct } from "./wasm/structs.js";
