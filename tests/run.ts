// `deno task test`: gets the programs that the tests need, runs vitest, and
// ends with the counts.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { parseCLI, startVitest, type Vitest } from "vitest/node";

const isWindows = Deno.build.os === "windows";
const isCi = Boolean(Deno.env.get("CI"));

type Program = {
  readonly name: string;
  /** The variable that names it, for the user and for the tests. */
  readonly variable?: string;
  readonly commands: readonly string[];
  readonly places?: readonly string[];
  readonly debianPackage: string;
};

function underWindowsFolders(path: string): string[] {
  return ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"]
    .flatMap((name) => Deno.env.get(name) ?? [])
    .map((folder) => join(folder, path));
}

const CHROME: Program = {
  name: "Chrome or Chromium",
  variable: "CHROME_PATH",
  commands: [
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "chrome",
  ],
  places: [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...underWindowsFolders("Google/Chrome/Application/chrome.exe"),
    ...underWindowsFolders("Chromium/Application/chrome.exe"),
    chromium.executablePath(),
  ],
  debianPackage: "chromium",
};

const FIREFOX: Program = {
  name: "Firefox",
  variable: "FIREFOX_PATH",
  commands: ["firefox-esr", "firefox"],
  places: [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    ...underWindowsFolders("Mozilla Firefox/firefox.exe"),
  ],
  debianPackage: "firefox-esr",
};

const NPM: Program = { name: "npm", commands: ["npm"], debianPackage: "npm" };
const GIT: Program = { name: "git", commands: ["git"], debianPackage: "git" };

/** The files that may be skipped outside CI, and what each needs. */
const OPTIONAL_FILES = {
  "tests/browser/firefox.test.ts": [FIREFOX],
  "tests/operations/install.test.ts": [NPM, GIT],
};

function onPath(command: string): string[] {
  const endings = isWindows ? [".exe", ".cmd"] : [""];
  return (Deno.env.get("PATH") ?? "").split(delimiter).filter(Boolean)
    .flatMap((folder) => endings.map((end) => join(folder, command + end)))
    .filter((path) => existsSync(path));
}

function find(
  { variable, commands, places = [] }: Program,
): string | undefined {
  const named = variable && Deno.env.get(variable);
  if (named && !existsSync(named)) fail(`${variable} names no file: ${named}`);
  return named ||
    [...commands.flatMap(onPath), ...places].find((path) => existsSync(path));
}

async function succeeds([program, ...args]: string[]): Promise<boolean> {
  const command = new Deno.Command(program, { args, stdin: "null" });
  return (await command.spawn().status).success;
}

let hasUpdatedApt = false;

async function installWithApt({ debianPackage }: Program): Promise<void> {
  const isRoot = Deno.uid() === 0;
  if (!onPath("apt-get")[0] || !(isRoot || onPath("sudo")[0])) return;
  const apt = [
    // Without a password or not at all: a test run must not stop to ask.
    ...isRoot ? [] : ["sudo", "-n"],
    ...["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-y"],
    ...["-o", "DPkg::Lock::Timeout=300"],
  ];
  console.log(`Installing the package ${debianPackage}.`);
  hasUpdatedApt ||= await succeeds([...apt, "update"]);
  await succeeds([...apt, "--no-install-recommends", "install", debianPackage]);
}

async function provide(program: Program): Promise<boolean> {
  if (!find(program)) await installWithApt(program);
  if (!find(program) && program === CHROME) {
    console.log("Downloading Playwright's Chromium.");
    const playwright = [Deno.execPath(), "run", "-A", "playwright-core"];
    await succeeds([...playwright, "install", "--no-shell", "chromium"]);
  }
  const path = find(program);
  if (path && program.variable) Deno.env.set(program.variable, path);
  return path !== undefined;
}

function missing({ name, variable }: Program): string {
  const orName = variable ? `, or set ${variable}` : "";
  return `${name} is missing and cannot be installed here. Install it${orName}.`;
}

function fail(sentence: string): never {
  console.error(sentence);
  console.log("0 passed, 1 failed");
  Deno.exit(1);
}

/** The files that cannot run here, each with the reason. */
async function provideAll(): Promise<Map<string, string>> {
  if (!await provide(CHROME)) fail(missing(CHROME));
  const skipped = new Map<string, string>();
  for (const [file, programs] of Object.entries(OPTIONAL_FILES)) {
    for (const program of programs) {
      if (await provide(program)) continue;
      if (isCi) fail(missing(program));
      skipped.set(file, missing(program));
    }
  }
  return skipped;
}

/** A file that does not load, a failed hook and a stray error all count. */
function countsOf({ state }: Vitest): { passed: number; failed: number } {
  let [passed, failed] = [0, state.getUnhandledErrors().length];
  for (const file of state.getTestModules()) {
    passed += [...file.children.allTests("passed")].length;
    failed += [...file.children.allTests("failed")].length;
    failed += [file, ...file.children.allSuites()]
      .filter((suite) => suite.errors().length > 0).length;
  }
  return { passed, failed };
}

const { filter, options: given } = parseCLI(["vitest", "run", ...Deno.args]);
const { exclude = [], cliExclude = [], ...options } = given;
const skipped = await provideAll();
const vitest = await startVitest(filter, {
  config: join(import.meta.dirname!, "vitest.config.ts"),
  ...options,
  run: true,
  // `exclude` would replace the configuration's list; this adds to it.
  cliExclude: [...cliExclude, ...exclude, ...skipped.keys()],
}).catch((error) => fail(String(error)));
const { passed, failed } = countsOf(vitest);
await vitest.close();

for (const [file, why] of skipped) console.warn(`SKIPPED ${file}: ${why}`);
// A run that found no test, or that vitest itself calls failed, is no success.
const isSound = passed > 0 && !Deno.exitCode;
const failures = Math.max(failed, isSound ? 0 : 1);
console.log(`${passed} passed, ${failures} failed`);
Deno.exit(failures > 0 ? 1 : 0);
