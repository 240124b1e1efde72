import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { bundleOf, MOST_LITE_BYTES } from "../support/bundles.js";
import { Project } from "../support/project.js";
import { buildStatic } from "./samples.js";

test("a minified bundle of all of isobloom/lite is at most 13 KiB gzipped", (t) => {
  const { text, size } = bundleOf("load, open", "isobloom/lite", new Project().folder);

  let has;
  const use = (load) => ({ has } = load(buildStatic(["ant"], 1e-9)));
  const contextCodeGeneration = { strings: false, wasm: false };
  runInNewContext(text, { use, TextEncoder }, { contextCodeGeneration });
  assert.deepEqual(["ant", "bee"].map(has), [true, false], "it needs no eval and no WebAssembly");

  t.diagnostic(`${size} bytes gzipped, ${text.length} minified`);
  assert.ok(size <= MOST_LITE_BYTES, `${size} bytes is ${size - MOST_LITE_BYTES} too many`);
});
