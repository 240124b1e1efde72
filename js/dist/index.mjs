export { Filter, FilterError, plan } from "./index.cjs";
