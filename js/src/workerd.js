// The main entry in Cloudflare Workers, which refuse to compile bytes but can import a module.
// @ts-expect-error: only workerd and its tools know this sort of import.
import compiled from "../dist/isobloom.wasm";
import { useModule } from "./internal.js";

useModule(compiled);

export { Filter, FilterError, plan } from "./internal.js";
