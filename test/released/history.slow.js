// The release itself, built from the repository's history.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Scratch, scratchFor } from "../support/command.js";
import { inProject } from "../support/paths.js";
import { serverFor } from "../support/redis.js";
import * as release from "./release.js";

const { FILES, RELEASED_HEADER, recorded } = release;

const checkout = new Scratch(inProject("build"));
checkout.options.timeout = 600_000;
const OLD = checkout.path("build/isobloom");

before(() => {
  release.unpackRelease(checkout.path("."));
  checkout.ok("ln -s $PROJECT/.tools .; MAKEFLAGS= make -s all build/libisobloom.so.0.1.0");
});
after(() => checkout.remove());

test("the recorded header, files and output are the release's own", async (t) => {
  assert.deepEqual(recorded("programs/isobloom.h"), checkout.read("c/include/isobloom.h"));
  for (const { name, keys, flags } of FILES) {
    checkout.ok(`${OLD} build ${flags} -o sample`, keys.join("\n"));
    assert.deepEqual(recorded(`samples/${name}`), checkout.read("sample"), name);
  }
  const withRelease = () => scratchFor(t, checkout.path("build"));
  for (const [name, output] of Object.entries({
    script: release.runScript(withRelease()),
    c: release.runC(withRelease(), checkout.folder, RELEASED_HEADER),
    javascript: release.runJavaScript(withRelease(), checkout.folder, await serverFor(t)),
  })) {
    assert.equal(recorded(`printed/${name}.txt`).toString(), output);
  }
});

for (const [flags, key = "12"] of [
  ["--ignore-case"],
  ["--key-type int32"],
  ["--key-type uuid", "0123456789abcdef0123456789abcdef"],
  ["--kind static"],
  ["--kind growing"],
  ["--kind growing --window 1h"],
  ...["spark-v1", "spark-v2", "bits-and-blooms", "dcso", "bloom-filters", "bloomfilter"].map(
    (scheme) => [`--scheme ${scheme}`],
  ),
]) {
  test(`a file built with ${flags} is UNSUPPORTED to the release`, async (t) => {
    const { Filter } = await import(pathToFileURL(checkout.path("js/dist/index.js")));
    const { ok, read, refused } = scratchFor(t);
    ok(`isobloom build ${flags} -o new.ibf`, key);
    assert.throws(() => Filter.load(read("new.ibf")), { code: "UNSUPPORTED" });
    refused(`${OLD} check new.ibf -k ${key}`, /newer isobloom/);
  });
}
