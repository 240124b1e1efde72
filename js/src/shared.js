export { SharedFilter } from "./shared/filter.js";
