import { Filter } from "isobloom";

export const staticOf = (keys, options) => Filter.from(keys, { kind: "static", ...options });
