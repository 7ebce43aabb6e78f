// Runs before each test file. A worker takes file after file, and none may leave
// anything to the next.
import { afterAll, vi } from "vitest";
import { resetSeeds } from "./server.ts";

const variables = Deno.env.toObject();
resetSeeds();

afterAll(() => {
  vi.useRealTimers();
  for (const name of Object.keys(Deno.env.toObject())) {
    if (name in variables) Deno.env.set(name, variables[name]);
    else Deno.env.delete(name);
  }
});
