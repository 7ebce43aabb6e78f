import { expect, test } from "vitest";
import { Evening } from "./evening.ts";
import { browserSession } from "./session.ts";
import { playTeamEvening } from "./team-evening.ts";

// A long run: INPUTS_SEED=random INPUTS=10000. Each evening takes the next seed.
const asked = Deno.env.get("INPUTS_SEED") ?? "1";
const SEED = asked === "random" ? Date.now() % 1e9 : Number(asked);
const INPUTS = Number(Deno.env.get("INPUTS") ?? 250);
const INPUTS_AN_EVENING = 250;
const TEAM_ROUNDS = 40;

const session = browserSession();
const seeds = Array.from(
  { length: Math.ceil(INPUTS / INPUTS_AN_EVENING) },
  (_, i) => SEED + i,
);

test.for(seeds)(
  "what was meant is what is stored and shown, with INPUTS_SEED=%i",
  async (seed) => {
    const evening = await Evening.begin(session, seed);
    while (evening.inputs < INPUTS_AN_EVENING) await evening.step();
    await evening.check();
    expect(evening.meant.flat().length).toBeGreaterThan(INPUTS_AN_EVENING / 2);
    const { posts, replies } = evening.tab.link.overtaken;
    expect(Math.min(posts, replies)).toBeGreaterThan(0);
  },
);

test.for(seeds)(
  "what each partner meant is stored under their seat, and shown to both, with INPUTS_SEED=%i",
  async (seed) => {
    const meant = await playTeamEvening(session, seed, TEAM_ROUNDS);
    expect(meant.length).toBeGreaterThan(TEAM_ROUNDS);
  },
);
