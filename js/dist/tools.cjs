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

// js/src/tools.js
var tools_exports = {};
__export(tools_exports, {
  choicesOf: () => import_internal.choicesOf,
  columnsOf: () => import_internal.columnsOf,
  dumpWarning: () => import_internal.dumpWarning,
  expectedErrorRate: () => import_internal.expectedErrorRate,
  identify: () => import_internal.identify,
  kindCan: () => import_internal.kindCan,
  messageParts: () => import_internal.messageParts,
  parseCount: () => import_internal.parseCount,
  parseDuration: () => import_internal.parseDuration,
  parseRate: () => import_internal.parseRate,
  readLines: () => import_internal.readLines,
  readPayload: () => import_internal.readPayload,
  suitFormat: () => import_internal.suitFormat
});
module.exports = __toCommonJS(tools_exports);
var import_internal = require("./internal.cjs");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  choicesOf,
  columnsOf,
  dumpWarning,
  expectedErrorRate,
  identify,
  kindCan,
  messageParts,
  parseCount,
  parseDuration,
  parseRate,
  readLines,
  readPayload,
  suitFormat
});
