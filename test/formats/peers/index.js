// The other systems' real programs, which tools/interop.mk builds. Each is a function of a folder,
// of { scheme, seed, type } and of steps, which act on one filter:
//
//   create CAPACITY RATE, read FILE, merge FILE, write FILE, add LIST, query LIST
//
// It returns what the queries answered, as a 0 or a 1 for each line of their lists.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inProject } from "../../support/paths.js";

export const tool = (path) => inProject(`.tools/${path}`);
export const peerProgram = (name) => inProject(`build/peers/${name}`);

export function run(cwd, program, args, options) {
  const settings = { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28, ...options };
  return execFileSync(program, args.map(String), settings);
}

export function writeList(folder, name, lines) {
  writeFileSync(join(folder, name), lines.map((line) => `${line}\n`).join(""));
}

/** It is the `java` of a JDK, so it runs source files too. */
export function java(folder, ...args) {
  const program = join(dirname(realpathSync(tool("bin/javac"))), "java");
  const paths = [peerProgram(""), tool("java/guava.jar"), tool("java/spark-sketch.jar")];
  return run(folder, program, ["-cp", paths.join(":"), ...args]);
}

/** With the settings that tools/interop.mk builds with. */
export function goRun(folder, file) {
  const GOPATH = join(realpathSync(tool("go/bloom.go")), "../../../../..");
  const settings = {
    GOPATH,
    GO111MODULE: "off",
    CGO_ENABLED: "0",
    GOCACHE: peerProgram("go-cache"),
  };
  return run(folder, tool("bin/go"), ["run", file], { env: { ...process.env, ...settings } });
}

export function javaPeer(folder, { scheme, seed = 0, type }, ...steps) {
  return java(folder, "Peer", scheme, seed, type, ...steps);
}

export const goPeer = (folder, { type }, ...steps) =>
  run(folder, peerProgram("go"), [type, ...steps]);

export const arrowPeer = (folder, { type }, ...steps) =>
  run(folder, peerProgram("arrow"), [type, ...steps]);

export function dcsoPeer(folder, _, ...steps) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const copy = (from, to) => copyFileSync(join(folder, from), join(folder, to));
  const bloom = (input, ...args) => run(folder, tool("bin/bloom"), args, { input });
  let answers = "";
  const actions = {
    create: (capacity) => bloom("", "create", "-n", capacity, "-p", steps.shift(), "held"),
    read: (file) => copy(file, "held"),
    merge: (file) => bloom("", "join", "held", file),
    write: (file) => copy("held", file),
    add: (list) => bloom(read(list), "insert", "held"),
    query(list) {
      const found = new Set(bloom(read(list), "check", "held").split("\n").slice(0, -1));
      for (const line of read(list).split("\n").slice(0, -1)) answers += Number(found.has(line));
    },
  };
  while (steps.length > 0) actions[steps.shift()](steps.shift());
  return answers;
}
