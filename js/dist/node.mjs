export { readFilter, writeFilter } from "./node.cjs";
