// The core's tests on other processors, emulated: the same vectors, and the same bytes as wasm.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { built } from "../support/backends.js";
import { ROOT } from "../support/paths.js";

const SUITES = ["vectors", "sizing", "model", "lines", "combine", "blocked"];

const PROCESSORS = {
  "big-endian s390x": ["s390x-linux-gnu", "qemu-s390x"],
  "32-bit Arm": ["arm-linux-gnueabihf", "qemu-arm"],
  "32-bit x86": ["i686-linux-gnu", "qemu-i386"],
  Arm64: ["aarch64-linux-gnu", "qemu-aarch64"],
  "x86-64 without AVX2": ["x86_64-linux-gnu", "qemu-x86_64", "-cpu", "Nehalem"],
  "x86-64 without AVX-512": ["x86_64-linux-gnu", "qemu-x86_64", "-cpu", "max,-avx512vbmi2"],
};

for (const [name, [triplet, emulator, ...flags]] of Object.entries(PROCESSORS)) {
  test(name, () => {
    const tool = `.tools/bin/${emulator}`;
    execFileSync("make", ["-s", tool, `cross-${triplet}`], { cwd: ROOT });
    const command = (program) => [tool, ...flags, built(`${triplet}/test/${program}`)];
    execFileSync(tool, command("calls").slice(1), { cwd: ROOT });
    const env = { PATH: process.env.PATH, NATIVE_DRIVER: JSON.stringify(command("driver")) };
    for (const suite of SUITES) {
      const args = ["--test-reporter=spec", `test/core/${suite}.test.js`];
      const run = spawnSync(process.execPath, args, { cwd: ROOT, env });
      assert.equal(run.status, 0, `${suite}: ${run.signal ?? ""}\n${run.stdout}${run.stderr}`);
    }
  });
}
