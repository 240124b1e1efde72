import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A folder that is removed when the test ends. */
export function temporaryFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "isobloom-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
