import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

function newFolder(whenDone) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "isobloom-")));
  whenDone(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A folder that is removed when the test ends. */
export const temporaryFolder = (context) => newFolder((remove) => context.after(remove));

let scratch;

/** A folder that is removed when the process ends. */
export function scratchFolder() {
  scratch ??= newFolder((remove) => process.once("exit", remove));
  return mkdtempSync(join(scratch, "folder-"));
}
