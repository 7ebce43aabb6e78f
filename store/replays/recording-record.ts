// How a recording from another program is stored.
import { z } from "zod";
import { cellCount } from "../../engine/board/grid.ts";
import { RECORDING_FORMATS } from "../../engine/formats/problem.ts";
import {
  RECORDED_RESULTS,
  type RecordedGame,
} from "../../engine/replays/recorded.ts";
import { classicOptions } from "../../engine/variants/options.ts";
import {
  bytes,
  type Codec,
  count,
  keyPart,
  ms,
  plain,
} from "../database/record.ts";
import { packCells, side, unpackField } from "../games/cells.ts";
import { packMoves, unpackMoves } from "../games/packing.ts";

const listing = z.strictObject({
  id: keyPart,
  broughtAt: ms,
  format: z.enum(RECORDING_FORMATS),
  name: z.string(),
  width: side,
  height: side,
  mines: count,
  result: z.enum(RECORDED_RESULTS),
  elapsedMs: ms,
});

/** What the list of a player's recordings says of one. */
export type Listing = z.infer<typeof listing>;
export const listingCodec = plain(listing);

export type SavedRecording = {
  /** Who imported it, which need not be who played it. */
  readonly player: string;
  readonly listing: Listing;
  readonly game: RecordedGame;
};

const stored = plain(z.strictObject({
  player: keyPart,
  listing,
  mines: bytes,
  moves: bytes,
  strays: z.strictObject({ left: count, right: count, chord: count }),
}));

export const recordingCodec: Codec<SavedRecording> = {
  format: stored.format,
  encode: ({ player, listing, game: { layout, moves, strays } }) => ({
    player,
    listing,
    mines: packCells(layout, layout.mines),
    moves: Uint8Array.from(packMoves(moves, 0)),
    strays,
  }),
  decode(...record) {
    const { player, listing, mines, moves, strays } = stored.decode(...record);
    const { layout } = unpackField(classicOptions(listing), mines);
    return {
      player,
      listing,
      game: { layout, moves: unpackMoves(moves, cellCount(layout)), strays },
    };
  },
};
