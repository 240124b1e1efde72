// What an error carries besides its message.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Filter } from "isobloom";
import { messageParts } from "isobloom/tools";
import { ROOT } from "../support/paths.js";

function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  assert.fail("it did not throw");
}

test("a bad option is named as data, whether C or JavaScript refused it", () => {
  for (const [options, option] of [
    [{ capacity: 10, errorRate: 2 }, "errorRate"],
    [{ capacity: "10" }, "capacity"],
    [{ bits: 64, hashes: 256 }, "hashes"],
    [{ capacity: 10, kind: "cuckoo" }, "kind"],
  ]) {
    const error = errorOf(() => new Filter(options));
    assert.equal(error.option, option);
    assert.deepEqual(messageParts(error)[0], { option });
  }
});

test("a bad key has its index, in any batch and from any iterable", () => {
  const filter = new Filter({ capacity: 10, keyType: "integer" });
  for (const index of [0, 3, 700]) {
    const keys = [...Array(index).fill(1), "x"];
    for (const call of ["addAll", "addEach", "hasEach"]) {
      assert.throws(() => filter[call](keys), { index, reason: "BAD_KEY" });
      assert.throws(() => filter[call](keys.values()), { index });
    }
    assert.throws(() => Filter.from(keys, { keyType: "integer" }), { index });
  }
  assert.equal(errorOf(() => filter.add("x")).index, undefined);
});

test("a bad line has its number and its reason", async () => {
  const filter = new Filter({ capacity: 10, keyType: "integer" });
  const expected = { code: "BAD_LINE", line: 3, reason: "BAD_KEY" };
  assert.throws(() => filter.addLines("1\n\nx\n"), expected);
  assert.throws(() => filter.hasLines("1\r\n\r\nx"), expected);
  await assert.rejects(filter.addStream(new Blob(["1\n", "\nx\n"])), expected);
  assert.throws(() => Filter.from([]).addLines(Uint8Array.of(97, 10, 0xff)), {
    line: 2,
    reason: "NOT_UTF8",
  });
});

test("a key that looks like an option's name stays as it was given", () => {
  const error = errorOf(() => new Filter({ capacity: 10, keyType: "integer" }).add("`bits`"));
  assert.match(error.message, /"`bits`"/);
  assert.ok(messageParts(error).every((part) => part.option !== "bits"));
});

test("a typo in hex has its offset", () => {
  const hex = Filter.from(["a"]).dumpHex();
  const typo = `${hex.slice(0, 41)}g${hex.slice(42)}`;
  assert.throws(() => Filter.loadHex(typo), { code: "CORRUPT", reason: "NOT_HEX", offset: 41 });
});

test("each entry can be imported where there is no TextDecoder, TextEncoder or WebAssembly", () => {
  const input = `
    for (const name of ["TextDecoder", "TextEncoder", "WebAssembly"]) delete globalThis[name];
    for (const entry of ["/lite", "/tools", "/redis", "/node"]) await import("isobloom" + entry);
    const { Filter } = await import("isobloom");
    try { new Filter({ capacity: 1 }); } catch (error) { console.log(error.code); }`;
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input, cwd: ROOT });
  assert.equal(`${printed}`, "NO_WASM\n");
});
