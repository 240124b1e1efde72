// Where the project's own files are.
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const inProject = (path) => join(ROOT, path);

/** `make test-full` sets this, to run each test on the slow builds too. */
export const ALL_BUILDS = Boolean(process.env.ALL_BUILDS);
/** The build for a test that runs on one only: sanitized in `make test-full`. */
export const CHECKED_BUILD = ALL_BUILDS ? "build/sanitize" : "build";
