export { Filter, FilterError, plan } from "./internal.js";
