import assert from "node:assert/strict";
import { test } from "node:test";
import { splitName } from "../../web/src/base/files.js";

test("what is saved from a gzipped list is not named as gzip", () => {
  assert.deepEqual(splitName({ name: "a.csv.gz" }), { stem: "a", ending: ".csv" });
  assert.deepEqual(splitName({ name: "list.GZ" }), { stem: "list", ending: ".txt" });
});
