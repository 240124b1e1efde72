// The tests that start the command too often for `make test-full` to give them to the package's too.
import { readdirSync } from "node:fs";
import { takeWhatNodeMissed } from "../support/command.js";
import { inProject } from "../support/paths.js";

takeWhatNodeMissed();
for (const name of readdirSync(inProject("test/cli"))) {
  if (name.endsWith(".test.js")) await import(`./${name}`);
}
