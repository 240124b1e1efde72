// All that the entries share. It is bundled once, so they have one class and one copy of the core.
export { Answers } from "./answers.js";
export { asIndexed, digestKeys, digestListed } from "./batches.js";
export { pieceOf } from "./coder.js";
export { useModule } from "./core.js";
export { readShape, readStats } from "./describe.js";
export { dumpStream } from "./dump.js";
export { badArgument, FilterError } from "./errors.js";
export { Filter, filterOf, plan, storeOf } from "./filter.js";
export { digestKey } from "./keys.js";
export {
  DIGEST_BYTES,
  DIGESTS,
  HEADER,
  HEADER_BYTES,
  INPUT,
  INPUT_BYTES,
  JOB,
  OPTIONS,
  ROOM,
  TALLY,
  TALLY_BYTES,
} from "./layout.js";
export { allocate, anyArena } from "./memory.js";
export { DUMPING, LOADING, planHeader, readOptions, STREAMING, writeOptions } from "./options.js";
export { unlessAborted } from "./source.js";
export { Store } from "./store.js";
