import {
  MAX_NAME_BYTES,
  MAX_NAME_CHARACTERS,
} from "../../engine/accounts/name.ts";
import { GAME_LIFE_DAYS } from "../../engine/accounts/player.ts";
import { cellCount, MAX_SIDE, MIN_SIDE } from "../../engine/board/grid.ts";
import { MAX_BOARD_BYTES } from "../../engine/formats/read.ts";
import { KEPT_DRILLS } from "../../engine/learn/learning.ts";
import { MAX_MOVES_A_GAME, MAX_MOVES_A_POST } from "../../engine/rules/move.ts";
import { SECRET_WEAPONS } from "../../engine/variants/secret-weapons.ts";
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
  roundSeconds: SECRET_WEAPONS.limitMs / 1000,
  roundWidth: SECRET_WEAPONS.board.width,
  roundHeight: SECRET_WEAPONS.board.height,
  roundMines: SECRET_WEAPONS.board.mines,
  roundPoints: cellCount(SECRET_WEAPONS.board) - SECRET_WEAPONS.board.mines,
  roundItems: SECRET_WEAPONS.items,
};

/** The game's limits, as a language writes their numbers. */
export function limitsIn(format: Format): Record<keyof typeof LIMITS, string> {
  const written = Object.entries(LIMITS)
    .map(([name, limit]) => [name, format.number(limit)]);
  return Object.fromEntries(written);
}
