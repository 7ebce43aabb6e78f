import { cellCount, MAX_SIDE, MIN_SIDE } from "../../engine/board/grid.ts";
import { MAX_BOARD_BYTES } from "../../engine/formats/read.ts";
import { KEPT_DRILLS } from "../../engine/lessons/learning.ts";
import { MODES } from "../../engine/rules/modes.ts";
import { MAX_MOVES_A_GAME, MAX_MOVES_A_POST } from "../../engine/rules/move.ts";
import { ARCADE_LIMIT_MS, ARCADE_SHAPE } from "../../engine/rules/options.ts";
import {
  MAX_NAME_BYTES,
  MAX_NAME_CHARACTERS,
} from "../../engine/scoring/name.ts";
import { GAME_LIFE_DAYS } from "../../engine/scoring/player.ts";
import type { Format } from "./format.ts";

const LIMITS = {
  minSide: MIN_SIDE,
  maxSide: MAX_SIDE,
  movesAPost: MAX_MOVES_A_POST,
  movesAGame: MAX_MOVES_A_GAME,
  nameCharacters: MAX_NAME_CHARACTERS,
  nameBytes: MAX_NAME_BYTES,
  boardMegabytes: MAX_BOARD_BYTES / 2 ** 20,
  gameLifeDays: GAME_LIFE_DAYS,
  drills: KEPT_DRILLS,
  roundSeconds: ARCADE_LIMIT_MS / 1000,
  roundWidth: ARCADE_SHAPE.width,
  roundHeight: ARCADE_SHAPE.height,
  roundMines: ARCADE_SHAPE.mines,
  roundPoints: cellCount(ARCADE_SHAPE) - ARCADE_SHAPE.mines,
  roundItems: MODES.arcade.items,
};

/** The game's limits, as a language writes their numbers. */
export function limitsIn(format: Format): Record<keyof typeof LIMITS, string> {
  const written = Object.entries(LIMITS)
    .map(([name, limit]) => [name, format.number(limit)]);
  return Object.fromEntries(written);
}
