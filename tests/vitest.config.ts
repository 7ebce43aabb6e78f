import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const SLOW_FIRST = [/simulation\.test/, /tests\/(browser|faults|operations)\//];

/** Leaves the quick files to the end, so that the workers finish together. */
class SlowFirst extends BaseSequencer {
  override async sort(
    files: TestSpecification[],
  ): Promise<TestSpecification[]> {
    const slowness = ({ moduleId }: TestSpecification) =>
      SLOW_FIRST.filter((pattern) => pattern.test(moduleId)).length;
    return (await super.sort(files)).sort((a, b) => slowness(b) - slowness(a));
  }
}

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  test: {
    include: ["tests/**/*.test.ts"],
    // Deno loads the modules, as it does for a server, and once for each worker.
    // What a test changes is its own: its app, its database, its browser context.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    isolate: false,
    setupFiles: ["tests/support/each-file.ts"],
    restoreMocks: true,
    // One more than there are cores, since some test is always waiting.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowFirst },
    // These only end a test that hangs, and must not judge a busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
  },
});
