// A user's project outside the checkout, with the package installed in it.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "./folder.js";
import { ROOT } from "./paths.js";

/** Where `make test-runtimes` installs test/package/tools. */
export const TOOL_MODULES = join(ROOT, ".tools/runtimes/node_modules");
export const tool = (name) => join(TOOL_MODULES, ".bin", name);

function npm(cwd, ...args) {
  // With no network and an empty cache, a dependency could not be installed.
  const alone = ["--offline", "--cache", scratchFolder(), "--no-update-notifier"];
  const flags = [...alone, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  return execFileSync("npm", [...args, ...flags], { cwd, encoding: "utf8" });
}

/** The path of a tarball, packed as for publishing. */
export function tarball() {
  const folder = scratchFolder();
  return join(folder, npm(ROOT, "pack", "--pack-destination", folder).trim());
}

/** The URL of a new repository that holds the working tree, whatever of it is committed. */
export function gitUrl() {
  const repository = scratchFolder();
  const git = (...args) => execFileSync("git", ["--git-dir", repository, ...args], { cwd: ROOT });
  git("init", "--quiet", "--bare");
  git("--work-tree", ROOT, "add", "--all");
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgSign=false"];
  const flags = settings.flatMap((setting) => ["-c", setting]);
  git(...flags, "--work-tree", ROOT, "commit", "--quiet", "--no-verify", "-m", "Working tree");
  return `git+${pathToFileURL(repository)}`;
}

export class Project {
  folder = scratchFolder();

  constructor(source = tarball()) {
    this.write({ "package.json": '{ "name": "user", "private": true }' });
    this.install(source);
  }

  install(source) {
    npm(this.folder, "install", source);
  }

  /** Runs a shell script, in which `npx` finds only what is installed. */
  shell(script) {
    const env = { ...process.env, npm_config_offline: "true", npm_config_yes: "false" };
    return execFileSync("sh", ["-ec", script], { cwd: this.folder, env, stdio: "pipe" });
  }

  path(name) {
    return join(this.folder, name);
  }

  /** `files` maps names to contents. */
  write(files) {
    for (const [name, contents] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), contents);
    }
  }
}

/** Runs a program in a project. It must succeed and warn of nothing. Gives what it printed. */
export function runQuietly(project, [program, ...args], env = {}) {
  const options = { cwd: project.folder, encoding: "utf8", timeout: 120_000 };
  const run = spawnSync(program, args, { ...options, env: { ...process.env, ...env } });
  assert.ifError(run.error);
  assert.equal(run.stderr, "", run.stderr + run.stdout);
  assert.equal(run.status, 0, run.stdout);
  return run.stdout;
}
