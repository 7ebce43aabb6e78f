import { Database } from "../../store/database/database.ts";
import { kvBackend } from "../../store/database/kv.ts";

/** Tests hold either Deno KV itself, to look into it, or any backend. */
export const backendOf = (kv) =>
  kv instanceof Deno.Kv ? kvBackend(kv, "nobody") : kv;

/** It waits long enough that a busy machine never passes for an outage. */
export const patientDatabase = (kv) => new Database(backendOf(kv), 50_000);
