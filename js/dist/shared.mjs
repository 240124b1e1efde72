export { SharedFilter } from "./shared.cjs";
