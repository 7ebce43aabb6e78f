import { Database } from "../../store/database/database.ts";

/** It waits long enough that a busy machine never passes for an outage. */
export const patientDatabase = (kv) => new Database(kv, 50_000);
