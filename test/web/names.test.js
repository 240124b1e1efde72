import assert from "node:assert/strict";
import { test } from "node:test";
import { splitName } from "../../web/src/files.js";

test("what is saved from a gzipped list is not named as gzip", () => {
  assert.deepEqual(splitName("a.csv.gz"), { stem: "a", ending: ".csv" });
  assert.deepEqual(splitName("list.GZ"), { stem: "list", ending: ".txt" });
});
