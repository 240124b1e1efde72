// js/src/workerd.js
import compiled from "./isobloom.wasm";
import { useModule } from "./internal.js";
import { Filter, FilterError, plan } from "./internal.js";
useModule(compiled);
export {
  Filter,
  FilterError,
  plan
};
