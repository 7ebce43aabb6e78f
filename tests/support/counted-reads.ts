import { onTestFinished } from "vitest";

/** An in-memory KV, and a way `through` to it that counts each call but commits in `counted.reads`. */
export async function kvWithCountedReads() {
  const kv = await Deno.openKv(":memory:");
  onTestFinished(() => kv.close());
  const counted = { reads: 0 };
  const through = new Proxy(kv, {
    get: (_, name) => (...args) => {
      if (name !== "atomic") counted.reads++;
      return kv[name](...args);
    },
  });
  return { kv, through, counted };
}
