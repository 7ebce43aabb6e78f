// Streams between real servers, with no more permissions than the command gives them.
import { expect, test } from "vitest";
import { visiting } from "../faults/playing.ts";
import { available, kvConnect, postgresOfFile } from "../support/places.ts";
import { brings, streamFrom } from "../support/events.ts";
import { seatTeam } from "../support/teams.ts";
import { DENO, kvFile, serving } from "./support.ts";

const COMMAND = [DENO, "run", "-A", "minesweeper.mjs"];

const PLACES = {
  "a file": kvFile,
  "PostgreSQL": postgresOfFile().newDatabase,
  "KV Connect"() {
    const server = kvConnect();
    return server;
  },
};

test.each(available(PLACES))(
  "on %s, a move reaches a stream on another instance",
  async (_, newPlace) => {
    const { env } = await newPlace();
    const [here, there] = [
      await serving(env, COMMAND),
      await serving(env, COMMAND),
    ];
    const [ada, bo] = [here.player(), here.player()];
    const id = await seatTeam([ada, bo]);
    const events = await streamFrom(here.url, ada, id);
    for (const cell of ["A1", "B1", "C1"]) {
      await visiting(there, bo).move(id, `flag ${cell}`);
      expect(await events.until(brings(cell, "flag"))).toBeDefined();
    }
  },
);
