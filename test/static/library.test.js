// The C builder. The checks themselves are in test/c/builder.c.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { temporaryFolder } from "../support/folder.js";
import { CHECKED_BUILD, inProject } from "../support/paths.js";

const CHECKS = {
  threads: "threads, a temporary file and duplicates change nothing, and leave no file",
  fitted: "with no size, a filter is the one that its number of keys would have given",
  growing: "a growing filter is the one that adding its keys one by one gives",
  "missing-folder": "a missing temporary folder matters only to a long list, and loses no key",
  misuse: "a bad key, a finished builder and a change to a static filter are errors",
  "exact-misuse": "exactFor needs the static kind, comes after the members, and is all or nothing",
  "borrowed-names": "the options' strings need not outlive the call",
  "extreme-digests": "the lowest and highest digests are kept, and a cluster is refused",
};

for (const [check, title] of Object.entries(CHECKS)) {
  test(title, (t) => {
    const folder = join(temporaryFolder(t), "spool");
    mkdirSync(folder);
    execFileSync(inProject(`${CHECKED_BUILD}/test/builder`), [check, folder]);
  });
}
