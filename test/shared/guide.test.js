import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { guideFolder } from "./guide.js";

test("the guide's threads share their sign-ups, which outlast a restart", (t) => {
  const cwd = guideFolder(t, {
    "restart.js": `import assert from "node:assert/strict";
      import { buildFilter, serviceOver } from "./names.js";
      const { isTaken, signUp } = serviceOver(await buildFilter());
      assert.deepEqual([await isTaken("ada"), await signUp("ada")], [true, false]);
      for (const name of ["ada\\n", "a\\0b"]) await assert.rejects(signUp(name), /control/);
      await buildFilter();`,
  });
  for (const program of ["threads.js", "restart.js"])
    execFileSync(process.execPath, [program], { cwd });
});
