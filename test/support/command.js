// Runs the built command as its users do: from a shell, in a scratch folder.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, test } from "node:test";
import { scratchFolder } from "./folder.js";
import { ALL_BUILDS, inProject } from "./paths.js";

const TIMEOUT = 30_000;

export class Scratch {
  folder = scratchFolder();
  #children = [];

  /** `programs` is the folder that holds the command. */
  constructor(programs, variables = {}) {
    const env = {
      ...process.env,
      PATH: [programs, inProject(".tools/bin"), process.env.PATH].join(":"),
      PROJECT: inProject(""),
      // The sanitizers' own status, 1, would pass for "no line was selected".
      ASAN_OPTIONS: "exitcode=99",
      UBSAN_OPTIONS: "exitcode=99",
      ...variables,
    };
    this.options = { cwd: this.folder, env, timeout: TIMEOUT, maxBuffer: 1 << 26 };
  }

  path = (name) => join(this.folder, name);
  write = (name, data) => writeFileSync(this.path(name), data);
  read = (name) => readFileSync(this.path(name));
  names = () => readdirSync(this.folder).sort();

  run = (script, input = "") => {
    const options = { ...this.options, input, encoding: "utf8" };
    const result = spawnSync("bash", ["--norc", "-eo", "pipefail", "-c", script], options);
    assert.notEqual(result.error?.code, "ETIMEDOUT", script);
    return { status: result.status, stdout: result.stdout, stderr: result.stderr };
  };

  /** The script must succeed. Gives its standard output. */
  ok = (script, input) => {
    const { status, stdout, stderr } = this.run(script, input);
    assert.equal(status, 0, `${script}\n${stderr}`);
    return stdout;
  };

  /** The script must end with status 2, no output, and one message that matches. */
  refused = (script, message, input) => {
    const { status, stdout, stderr } = this.run(script, input);
    assert.match(stderr, message, `${script}\n${stderr}`);
    assert.match(stderr, /^isobloom: [^\n`]*\n$/);
    assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, script);
  };

  /** Lets programs in the folder import the package. */
  linkPackage = () => this.ok("mkdir -p node_modules; ln -sfn $PROJECT node_modules/isobloom");

  info = (words) => JSON.parse(this.ok(`isobloom info --json ${words}`));

  /** What a terminal is sent while the script runs on it. */
  onTerminal = (script) => {
    this.write(".script", script);
    return this.run("script -qec 'bash .script' /dev/null");
  };

  /** Starts one program, to talk to while it runs. */
  start = (line) => {
    const child = spawn("bash", ["--norc", "-c", `exec ${line}`], this.options);
    this.#children.push(child);
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    let stderr = "";
    child.stderr.on("data", (text) => {
      stderr += text;
    });
    return {
      pid: child.pid,
      stdin: child.stdin,
      nextLine: async () => (await lines.next()).value,
      ended: once(child, "close").then(([status, signal]) => ({ status, signal, stderr })),
    };
  };

  remove() {
    for (const child of this.#children) child.kill("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** A Scratch that goes when the test `t` ends. */
export function scratchFor(t, programs = inProject("build")) {
  const scratch = new Scratch(programs);
  t.after(() => scratch.remove());
  return scratch;
}

/** The command's flags for the library's options. */
export const flagsOf = (options) =>
  Object.entries(options)
    .map(([name, value]) => [name.replace(/[A-Z]/g, "-$&").toLowerCase(), value])
    .map(([flag, value]) => (value === true ? `--${flag}` : `--${flag}='${value}'`))
    .join(" ");

/** Goes before a program with ThreadSanitizer, which cannot start where addresses are very random. */
export const withFixedAddresses = ({ run }) =>
  run("setarch -R true").status === 0 ? "setarch -R" : "";

/** The bytes of the filter that the native command builds of `keys`. */
export function buildNatively(keys, ...flags) {
  const words = ["build", "--quiet", "-o", "-", ...flags];
  return execFileSync(inProject("build/isobloom"), words, { input: keys.join("\n") });
}

export const RELEASE = { release: "build" };
export const SANITIZED = { sanitized: "build/sanitize" };
/** The package's command. `make npm-command` links it there. */
export const NODE = { node: "build/node" };
export const NATIVE = { ...RELEASE, ...SANITIZED };
/** LeakSanitizer does not work under strace. */
export const TRACEABLE = { ...RELEASE, ...NODE };

/** Goes before a program, so that its system calls meet these faults, in strace's words. */
export const injecting = (...faults) =>
  `strace -f -o /dev/null ${faults.map((fault) => `-e inject=${fault}`).join(" ")}`;
/** The system call by which a build fills a file. */
export const writeCall = ({ build }) => (build === "node" ? "pwrite64" : "write");

let onlyWhatNodeMissed = false;

/** From now on, a test is defined for the package's command if its `builds` leave that out. */
export function takeWhatNodeMissed() {
  onlyWhatNodeMissed = true;
}

/** `make test` runs a test once: on the native release build, unless it is only for npm's command. */
function buildsToRun(builds) {
  if (onlyWhatNodeMissed) return NODE;
  if (ALL_BUILDS) return builds;
  return Object.keys(builds).join() === "node" ? NODE : RELEASE;
}

/** Defines a test for each build. `body` is given a Scratch, whose `build` names it. */
export function testCommand(name, body, builds = { ...NATIVE, ...NODE }) {
  if (onlyWhatNodeMissed && builds.node) return;
  describe(name, () => {
    for (const [build, programs] of Object.entries(buildsToRun(builds))) {
      test(build, (t) => body(Object.assign(scratchFor(t, inProject(programs)), { build })));
    }
  });
}

/** Runs the `$ ` lines of a transcript. Each must print what follows it. */
export function replay(scratch, transcript) {
  const steps = transcript.split(/^\$ /m).slice(1);
  assert.ok(steps.length > 0, "the transcript has no command");
  for (const step of steps) {
    const [line, ...printed] = step.split("\n");
    assert.equal(scratch.run(`exec 2>&1; ${line}`).stdout, printed.join("\n"), line);
  }
}
