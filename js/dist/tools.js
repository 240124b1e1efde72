// js/src/tools.js
import {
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
} from "./internal.js";
export {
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
};
