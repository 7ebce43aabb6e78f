// `deno task test`: gets the programs that the tests need, runs vitest, and
// ends with the counts.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseCLI, startVitest, type Vitest } from "vitest/node";
import { startPostgres } from "./support/postgres.ts";
import {
  CHROME,
  FIREFOX,
  GIT,
  HEADLESS_SHELL,
  LYNX,
  missing,
  NGINX,
  NPM,
  OPENSSL,
  POSTGRES,
  provide,
  WEBKIT,
  XVFB,
} from "./support/programs.ts";

const isCi = Boolean(Deno.env.get("CI"));

/** The files that may be skipped outside CI, and what each needs. */
const OPTIONAL_FILES = {
  "tests/browser/firefox.test.ts": [FIREFOX],
  "tests/browser/lynx.test.ts": [LYNX],
  "tests/browser/webkit.test.ts": [WEBKIT, XVFB],
  "tests/operations/install.test.ts": [NPM, GIT],
  "tests/operations/deploy.test.ts": [GIT],
  "tests/operations/proxy.test.ts": [NGINX, OPENSSL],
  // With these go the cases on PostgreSQL in other files.
  "tests/**/postgres*.test.ts": [POSTGRES, OPENSSL],
};

function fail(sentence: string): never {
  console.error(sentence);
  console.log("0 passed, 1 failed");
  Deno.exit(1);
}

/** The files that cannot run here, each with the reason. */
async function provideAll(): Promise<Map<string, string>> {
  if (!await provide(CHROME)) fail(missing(CHROME));
  // Without it the tests are only slower.
  await provide(HEADLESS_SHELL);
  const skipped = new Map<string, string>();
  if (!existsSync(new URL("../../shared/data", import.meta.url))) {
    const why = "Other programs' files are not in ../shared/data.";
    skipped.set("tests/shared/**", why);
  }
  for (const [file, programs] of Object.entries(OPTIONAL_FILES)) {
    for (const program of programs) {
      if (await provide(program)) continue;
      if (isCi) fail(missing(program));
      skipped.set(file, missing(program));
    }
  }
  return skipped;
}

/** With TEST_DATABASE=postgres, the server for tests that would use KV in memory. */
async function sharedPostgres(): Promise<
  { stop(): Promise<void> } | undefined
> {
  if (Deno.env.get("TEST_DATABASE") !== "postgres") return undefined;
  if (!await provide(POSTGRES)) fail(missing(POSTGRES));
  const server = await startPostgres();
  Deno.env.set("TEST_POSTGRES_URL", server.url);
  return server;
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
const skipped = await provideAll().catch((error) => fail(error.message));
const postgres = await sharedPostgres();
const vitest = await startVitest(filter, {
  config: join(import.meta.dirname!, "vitest.config.ts"),
  ...options,
  run: true,
  // `exclude` would replace the configuration's list; this adds to it.
  cliExclude: [...cliExclude, ...exclude, ...skipped.keys()],
}).catch((error) => fail(String(error)));
const { passed, failed } = countsOf(vitest);
await vitest.close();
await postgres?.stop();

for (const [file, why] of skipped) console.warn(`SKIPPED ${file}: ${why}`);
// A run that found no test, or that vitest itself calls failed, is no success.
const isSound = passed > 0 && !Deno.exitCode;
const failures = Math.max(failed, isSound ? 0 : 1);
console.log(`${passed} passed, ${failures} failed`);
Deno.exit(failures > 0 ? 1 : 0);
