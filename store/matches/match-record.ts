import { z } from "zod";
import {
  COMPUTERS,
  type Match,
  MATCH_KINDS,
  MATCH_STARTS,
} from "../../engine/matches/match.ts";
import type { Race } from "../../engine/matches/race.ts";
import { RIVALS } from "../../engine/matches/rival.ts";
import {
  bytes,
  type Codec,
  count,
  keyPart,
  ms,
  plain,
} from "../database/record.ts";
import { packCells, unpackField } from "../games/cells.ts";
import { packOptions, unpackOptions } from "../games/options.ts";

const seatFields = z.strictObject({
  player: keyPart,
  name: z.string().optional(),
  wins: count,
  hasFollowed: z.literal(true).optional(),
  hasLeft: z.literal(true).optional(),
  computer: z.enum(COMPUTERS).optional(),
});

const commonFields = z.strictObject({
  id: keyPart,
  start: z.enum(MATCH_STARTS),
  options: z.unknown(),
  createdAt: ms,
  computer: z.enum(COMPUTERS).optional(),
  startsAt: ms.optional(),
  endsAt: ms,
  previous: keyPart.optional(),
  next: keyPart.optional(),
});

const pace = z.array(ms).max(100).readonly();

const raceFields = commonFields.extend({
  kind: z.literal("race"),
  seats: z.array(seatFields.extend({
    game: keyPart,
    finish: z.strictObject({ at: ms, timeMs: ms.optional() }).optional(),
    challenge: z.enum(["ranked", "practice"]).optional(),
    pace: pace.optional(),
    beganAt: ms.optional(),
    seenUntil: ms.optional(),
  })).readonly(),
  rivals: z.array(
    z.strictObject({
      computer: z.enum(RIVALS),
      wins: count,
      pace: pace.optional(),
    }),
  ).readonly().optional(),
  hasShrunk: z.literal(true).optional(),
  removed: z.array(z.string()).readonly().optional(),
  board: z.strictObject({ mines: bytes, start: count, given: count })
    .optional(),
});

const sharedFields = commonFields.extend({
  kind: z.enum(MATCH_KINDS).exclude(["race"]),
  seats: z.array(seatFields).readonly(),
  board: z.undefined().optional(),
});

const matchFields = plain(
  z.discriminatedUnion("kind", [raceFields, sharedFields]),
);

/** Version 1 knew only races, and called their seats `racers`. */
function fromVersion1(data: unknown): unknown {
  const { racers, ...race } = Object(data);
  return { ...race, kind: "race", seats: racers };
}

export const matchCodec: Codec<Match> = {
  format: 2,
  cachedBytesOnRead: 10_000,
  cachedBytes: () => 10_000,
  encode: ({ options, board, ...match }: Match & Pick<Race, "board">) => ({
    ...match,
    options: packOptions(options),
    ...board && {
      board: {
        mines: packCells(board.layout, board.layout.mines),
        start: board.start,
        given: board.given,
      },
    },
  }),
  decode(data, format, key) {
    const stored = format === 1 ? fromVersion1(data) : data;
    const { board: packed, ...match } = matchFields.decode(stored, format, key);
    const options = unpackOptions(match.options);
    if (!packed) return { ...match, options };
    const { mines, ...board } = packed;
    const { layout, mined } = unpackField(options, mines);
    if (mined[board.start] !== 0) {
      throw new RangeError("The start is not safe.");
    }
    return { ...match, options, board: { ...board, layout } };
  },
};
