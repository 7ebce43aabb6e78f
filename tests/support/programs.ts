// Finds the programs that tests and benchmarks need, or installs them.
import { existsSync, globSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const isWindows = Deno.build.os === "windows";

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

export const CHROME: Program = {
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

/** The same engine without the browser around it, whose tabs open for half the work. */
export const HEADLESS_SHELL: Program = {
  name: "Chromium's headless shell",
  variable: "HEADLESS_SHELL_PATH",
  commands: ["chromium-headless-shell", "chrome-headless-shell"],
  debianPackage: "chromium-headless-shell",
};

export const FIREFOX: Program = {
  name: "Firefox",
  variable: "FIREFOX_PATH",
  commands: ["firefox-esr", "firefox"],
  places: [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    ...underWindowsFolders("Mozilla Firefox/firefox.exe"),
  ],
  debianPackage: "firefox-esr",
};

export const LYNX: Program = {
  name: "Lynx",
  variable: "LYNX_PATH",
  commands: ["lynx"],
  debianPackage: "lynx",
};

export const WEBKIT: Program = {
  name: "WebKitWebDriver",
  variable: "WEBKIT_DRIVER_PATH",
  commands: ["WebKitWebDriver"],
  debianPackage: "webkit2gtk-driver",
};

export const XVFB: Program = {
  name: "Xvfb",
  variable: "XVFB_PATH",
  commands: ["Xvfb"],
  debianPackage: "xvfb",
};

export const NGINX: Program = {
  name: "nginx",
  variable: "NGINX_PATH",
  commands: ["nginx"],
  places: ["/usr/sbin/nginx"],
  debianPackage: "nginx-light",
};

export const POSTGRES: Program = {
  name: "PostgreSQL's server",
  variable: "POSTGRES_PATH",
  commands: ["postgres"],
  // The folder is named for the release, which is known only once it is installed.
  get places(): string[] {
    return globSync("/usr/lib/postgresql/*/bin/postgres").sort().reverse();
  },
  debianPackage: "postgresql",
};

export const OPENSSL: Program = {
  name: "openssl",
  commands: ["openssl"],
  debianPackage: "openssl",
};

export const NPM: Program = {
  name: "npm",
  commands: ["npm"],
  debianPackage: "npm",
};
export const GIT: Program = {
  name: "git",
  commands: ["git"],
  debianPackage: "git",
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
  if (named && !existsSync(named)) {
    throw new Error(`${variable} names no file: ${named}`);
  }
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

/** Whether the program is there now. Its variable then names it. */
export async function provide(program: Program): Promise<boolean> {
  if (!find(program)) await installWithApt(program);
  if (!find(program) && program === CHROME) {
    console.log("Downloading Playwright's Chromium.");
    const config = `--config=${join(import.meta.dirname!, "..", "deno.json")}`;
    const playwright = [
      Deno.execPath(),
      "run",
      "-A",
      config,
      "playwright-core",
    ];
    await succeeds([...playwright, "install", "--no-shell", "chromium"]);
  }
  const path = find(program);
  if (path && program.variable) Deno.env.set(program.variable, path);
  return path !== undefined;
}

export function missing({ name, variable }: Program): string {
  const orName = variable ? `, or set ${variable}` : "";
  return `${name} is missing and cannot be installed here. Install it${orName}.`;
}
