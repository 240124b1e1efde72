"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: !0 });
}, __copyProps = (to, from, except, desc) => {
  if (from && typeof from == "object" || typeof from == "function")
    for (let key of __getOwnPropNames(from))
      !__hasOwnProp.call(to, key) && key !== except && __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: !0 }), mod);

// js/src/index.js
var index_exports = {};
__export(index_exports, {
  Filter: () => import_internal.Filter,
  FilterError: () => import_internal.FilterError,
  plan: () => import_internal.plan
});
module.exports = __toCommonJS(index_exports);
var import_internal = require("./internal.cjs");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Filter,
  FilterError,
  plan
});
