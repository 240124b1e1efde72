// What the other entries share with the main one, so that all have one class and one copy of the
// core. All of it is in the main bundle, so list only code that `Filter` uses too.

export { asBytes, asPlainBytes } from "./base/bytes.js";
export { badArgument, FilterError, messageParts } from "./base/errors.js";
export {
  DUMPING,
  integerFrom,
  LIST_STREAMING,
  LOADING,
  MAKING,
  ofType,
  readOptions,
  STREAMING,
} from "./base/options.js";
export { Filter, filterOf, plan, storeOf } from "./filter.js";
export { dumpStream } from "./io/dump.js";
export { pacer, unlessAborted } from "./io/source.js";
export { Answers, asIndexed, digestKeys, digestListed } from "./keys/batches.js";
export { digestKey, stageKey } from "./keys/keys.js";
export { feedList, Reader } from "./lists/reader.js";
export { allocate, anyArena } from "./wasm/allocator.js";
export { lastError } from "./wasm/arena.js";
export { compileText, lateCalls, useModule } from "./wasm/core.js";
export { planHeader, writeOptions } from "./wasm/options.js";
export { Store } from "./wasm/store.js";
export { readShape, readStats, readStruct, writeStruct } from "./wasm/structs.js";
