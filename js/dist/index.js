// js/src/index.js
import { Filter, FilterError, plan } from "./internal.js";
export {
  Filter,
  FilterError,
  plan
};
