import type { Database } from "./database.ts";
import { Unavailable } from "./timeouts.ts";

/** For this long, the outcome of a real write saves making a test write. */
const TRUSTED_MS = 60_000;

/** Whether the database can be read, and written: a full disk still answers reads. */
export async function isHealthy(db: Database, now: number): Promise<boolean> {
  const last = db.lastWrite;
  const isKnown = last !== undefined && Math.abs(now - last.at) < TRUSTED_MS;
  if (isKnown && !last.hasLanded) return false;
  try {
    await db.transact(now, async (tx) => {
      await tx.entries({ prefix: ["health"] }, 1);
      // There is no such key, so this is a write that leaves nothing behind.
      if (!isKnown) tx.delete(["health"]);
    });
    return true;
  } catch (error) {
    if (error instanceof Unavailable) return false;
    throw error;
  }
}
