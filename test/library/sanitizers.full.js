// C programs that use the library, under the sanitizers.
import assert from "node:assert/strict";
import { RELEASE, testCommand, withFixedAddresses } from "../support/command.js";

const compile = (name, sanitizers, build) =>
  `cc -g -pthread -fsanitize=${sanitizers} -I$PROJECT/c/include $PROJECT/test/library/${name}.c \
   $PROJECT/build/${build}/libisobloom.a -lm -o ${name}`;

testCommand(
  "concurrent queries and shared adds are clean under ThreadSanitizer",
  (scratch) => {
    const { ok, run } = scratch;
    ok(compile("threads", "thread", "thread"));
    const threads = `${withFixedAddresses(scratch)} ./threads`;
    assert.deepEqual(run(threads), { status: 0, stdout: "", stderr: "" });
    assert.match(run(`${threads} race`).stderr, /data race.*isobloom_add_all/s);
  },
  RELEASE,
);

testCommand(
  "dumps and loads by path report their failures, and leave the old file whole",
  ({ ok, names }) => {
    ok(`${compile("paths", "address,undefined", "sanitize")}; ./paths`);
    assert.deepEqual(names(), ["f", "f.hex", "paths"]);
    ok("isobloom build -n 1e6 -o - | cmp - f; isobloom convert f --hex -o - | cmp - f.hex", "42");
  },
  RELEASE,
);
