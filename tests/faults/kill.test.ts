import { expect, onTestFinished, test } from "vitest";
import { kvFile } from "../operations/support.ts";
import { available, postgresOfFile } from "../support/places.ts";
import { startServer } from "../support/server.ts";
import {
  HUGE,
  insist,
  nthFlag,
  range,
  storedMoves,
  visiting,
} from "./playing.ts";

const TABS = 6;
const MOVES_A_POST = 10;
const POSTS_BEFORE_KILLS = [25, 40];

const commandsOf = (post) =>
  range(MOVES_A_POST).map((n) => nthFlag(post * MOVES_A_POST + n));

const PLACES = { "a file": kvFile, "PostgreSQL": postgresOfFile().newDatabase };

test.each(available(PLACES))(
  "on %s, SIGKILL under load loses no acknowledged move, and a post sent again is played once",
  async (_, newPlace) => {
    const { env, open } = await newPlace();
    let server = await startServer(env);
    onTestFinished(() => server.stop());
    const tabs = await Promise.all(
      range(TABS).map(async () => {
        const player = server.player();
        const { location } = await insist(() => player.post("/games", HUGE));
        return { player, id: location.split("/").at(-1), acknowledged: 0 };
      }),
    );

    async function sendNext(tab) {
      const reply = await insist(() =>
        visiting(server, tab.player).post(`/games/${tab.id}/moves`, {
          command: commandsOf(tab.acknowledged).join(";"),
          key: `tab-${tab.acknowledged + 1}`,
        })
      );
      if (reply.status === 303) tab.acknowledged++;
      return reply.status;
    }

    for (let left of POSTS_BEFORE_KILLS) {
      let killed;
      await Promise.all(tabs.map(async (tab) => {
        while (!killed) {
          const status = await sendNext(tab).catch((error) => {
            if (!killed) throw error;
          });
          if (status) expect(status).toBe(303);
          if (--left === 0) killed = server.stop("SIGKILL");
        }
      }));
      await killed;
      server = await startServer(env);

      const kv = await open();
      for (const tab of tabs) {
        const upTo = (posts) => range(posts).flatMap(commandsOf);
        // The post in flight was stored whole, or not at all.
        expect([upTo(tab.acknowledged), upTo(tab.acknowledged + 1)])
          .toContainEqual(await storedMoves(kv, tab.id));
        expect(await sendNext(tab)).toBe(303);
        expect(await storedMoves(kv, tab.id)).toEqual(upTo(tab.acknowledged));
      }
      await kv.close();
    }
  },
);
