// The builds that a test can run on. Each is { name, Filter, plan, positions(options, key) }, where
// `Filter` and `plan` behave as the package's do.
import { after, describe, test } from "node:test";
import { nativeBackend } from "./native.js";
import { ALL_BUILDS, CHECKED_BUILD, inProject } from "./paths.js";
import { wasm, wasmSegmented } from "./wasm.js";

export { wasm };

export const built = (path) => inProject(`build/${path}`);

/** The folders of the programs that test/c becomes. */
export const PROGRAM_FOLDERS = ALL_BUILDS ? ["test", "sanitize/test"] : ["test"];

// The variable puts another processor's build, behind its emulator, in the native one's place.
const DRIVER = JSON.parse(process.env.NATIVE_DRIVER ?? "null") ?? [built("test/driver")];
const CHECKED_DRIVER = inProject(`${CHECKED_BUILD}/test/driver`);

export const native = nativeBackend("native", DRIVER);
/** In `make test` this is the native back end, which `testEach` runs only once. */
export const sanitized = ALL_BUILDS ? nativeBackend("sanitized", [CHECKED_DRIVER]) : native;
export const segmented = nativeBackend("32-byte segments", [CHECKED_DRIVER, "5"]);
export const general = nativeBackend("general prober", [...DRIVER, "30", "general"]);

/** Each build as users get it. */
export const BUILDS = [...new Set([native, sanitized, wasm])];
/** Those, and every other path through the core. For small filters. */
export const PATHS = [...BUILDS, segmented, wasmSegmented, general];

after(() => Promise.all(PATHS.map((backend) => backend.stop?.())));

/** Defines a test for each back end, which `body` is given. */
export function testEach(name, body, backends = BUILDS) {
  describe(name, () => {
    for (const backend of new Set(backends)) test(backend.name, () => body(backend));
  });
}
