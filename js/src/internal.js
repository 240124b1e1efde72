// All that the entries share. It is bundled once, so they have one class and one copy of the core.
export { useModule } from "./core.js";
export { dumpStream } from "./dump.js";
export { FilterError } from "./errors.js";
export { Filter, plan, storeOf } from "./filter.js";
export { DUMPING, LOADING, readOptions, STREAMING } from "./options.js";
