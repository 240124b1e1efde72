// Where the project's own files are.
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const inProject = (path) => join(ROOT, path);
