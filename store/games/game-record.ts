import { z } from "zod";
import { GAME_LIFE_DAYS } from "../../engine/accounts/player.ts";
import { type Cell, fitsGrid, gridOf } from "../../engine/board/grid.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import {
  type Game,
  type Options,
  STATUSES,
  type Table,
} from "../../engine/rules/game.ts";
import { shapeOfLevel } from "../../engine/rules/levels.ts";
import { isDealtInPlay, startCellOf } from "../../engine/rules/source.ts";
import { countCovers, detectors } from "../../engine/rules/state.ts";
import { TABLES } from "../../engine/variants/variants.ts";
import {
  bytes,
  type Codec,
  count,
  keyPart,
  mapDense,
  ms,
  positional,
} from "../database/record.ts";
import {
  packCells,
  packCovers,
  packItems,
  unpackCells,
  unpackCovers,
  unpackField,
} from "./cells.ts";
import { packOptions, unpackOptions } from "./options.ts";
import { packBits, unpackMoves } from "./packing.ts";
import { packResult, unpackResult } from "./result.ts";
import { packSeating, unpackSeating } from "./seating.ts";
import type { Receipt } from "./senders.ts";
import { stateCodecOf } from "./variants/codecs.ts";

export type SavedGame = {
  readonly id: string;
  /** Its owner. A game that several share belongs to its match, and has that id here. */
  readonly player: string;
  readonly createdAt: number;
  readonly game: Game;
  readonly senders: readonly Receipt[];
  /** How many chunks of older moves are stored under keys of their own. */
  readonly chunks: number;
  /** The newest moves, packed. */
  readonly tail: Uint8Array;
  readonly personalBest: boolean;
  /** A best, a row or a race links to it, so it expires at `keptUntil` instead. */
  readonly isKept: boolean;
  /** The operator removed its row, so it cannot enter the hall of fame again. */
  readonly isRemoved: boolean;
  /** Its player went on to a new game, and has made no move here since. */
  readonly isLeft?: true;
  /** The game that was left for this one, until this one's first move has ended it. */
  readonly leftGame?: string;
  /** By how much it bettered its player's best, in ms or points. */
  readonly gain?: number;
  /** When a kept game expires. Absent means never. */
  readonly keptUntil?: number;
  /** When the statistics counted it as abandoned, though it had not ended. */
  readonly countedAbandonedAt?: number;
  /** The table that counts it as abandoned, now that it has become practice. */
  readonly abandonedIn?: Table;
  /**
   * It was unfinished when the history was backfilled, and is listed but not
   * counted.
   */
  readonly isListedUncounted?: true;
  /** No flag has been placed in it. */
  readonly isFlagless?: true;
};

export function expiryOf(saved: SavedGame): number | undefined {
  return saved.isKept
    ? saved.keptUntil
    : saved.createdAt + GAME_LIFE_DAYS * DAY_MS;
}

const stateFields = positional({
  status: z.enum(STATUSES),
  version: count,
  moves: count,
  clicks: count,
  pauses: count,
  detectorsSpent: count,
  lastCell: count.optional(),
  elapsedMs: ms,
  movedAt: ms,
  helped: z.boolean(),
  showsHint: z.boolean(),
  showsOdds: z.boolean(),
  isMistimed: z.literal(true).optional(),
  hintPart: z.union([z.literal("nudge"), count.positive()]).optional(),
  isFinal: z.literal(true).optional(),
  untoldMines: z.array(count).readonly().optional(),
  forcedGuesses: count.optional(),
  isWarned: z.literal(true).optional(),
});

const recordFields = positional({
  id: z.string(),
  player: keyPart,
  createdAt: ms,
  options: z.unknown(),
  state: z.unknown(),
  result: z.unknown().optional(),
  covers: bytes,
  mines: bytes.optional(),
  items: bytes.optional(),
  senders: z.array(z.tuple([z.string(), count, count.optional()]).readonly())
    .readonly(),
  chunks: count,
  tail: bytes,
  personalBest: z.boolean(),
  isKept: z.boolean(),
  isRemoved: z.boolean(),
  isLeft: z.literal(true).optional(),
  leftGame: keyPart.optional(),
  gain: ms.optional(),
  isFlagless: z.literal(true).optional(),
  keptUntil: ms.optional(),
  countedAbandonedAt: ms.optional(),
  variantState: z.unknown().optional(),
  isListedUncounted: z.literal(true).optional(),
  abandonedIn: z.enum(TABLES).optional(),
  seating: z.unknown().optional(),
  closedAgain: bytes.optional(),
});

/** A record of version 1 ends in one word, in place of `isKept` and `isRemoved`. */
function fromVersion1(data: unknown): unknown[] {
  const list = z.array(z.unknown()).length(14).parse(data);
  const listing = z.enum(["unlisted", "outdone", "listed", "removed"])
    .parse(list.at(-1));
  return [...list.slice(0, -1), listing === "listed", listing === "removed"];
}

export const gameCodec: Codec<SavedGame> = {
  // Versions 3 and 4 have the same lists, with more modes, origins, statuses and verbs.
  format: 4,
  cachedBytes: ({ game }) =>
    3000 + (game.seating ? 48 : 24) * game.covers.length,

  encode({ game, ...saved }) {
    return recordFields.toList({
      ...saved,
      senders: mapDense(
        saved.senders,
        ([name, n, from]): Receipt =>
          from === undefined ? [name, n] : [name, n, from],
      ),
      options: packOptions(game.options),
      state: stateFields.toList(game),
      result: game.result && packResult(game.result),
      variantState: stateCodecOf(game.options.variant).pack(game.variantState),
      seating: game.seating && packSeating(game.seating),
      closedAgain: game.closedAgain &&
        packCells(game.options, game.closedAgain),
      covers: packCovers(game.covers),
      mines: game.field && packBits(game.field.mined, 1),
      items: game.field?.items.size ? packItems(game.field) : undefined,
    });
  },

  decode(data, format, key) {
    const {
      options: optionList,
      state: stateList,
      result: resultList,
      covers: packedCovers,
      mines,
      items,
      variantState,
      seating,
      closedAgain,
      ...rest
    } = recordFields.fromList(format === 1 ? fromVersion1(data) : data);
    const options = unpackOptions(optionList);
    const state = stateFields.fromList(stateList);
    const covers = unpackCovers(options, packedCovers);
    const field = mines && unpackField(options, mines, items);
    const ended = state.status === "won" || state.status === "lost";
    const result = ended ? unpackResult(resultList) : undefined;
    const counts = countCovers(covers, field);
    const game = {
      options,
      field,
      covers,
      counts,
      result,
      ...state,
      closedAgain: closedAgain && unpackCells(options, closedAgain),
      seating: options.variant.seats && unpackSeating(options, seating),
      variantState: stateCodecOf(options.variant).unpack(options, variantState),
    };
    const saved = { ...rest, game };
    // Under another id, its next move would be written over another game.
    const isAstray = key.at(-1) !== saved.id;
    if (isAstray || !isPossible(saved) || ended !== Boolean(resultList)) {
      throw new RangeError("The game contradicts itself.");
    }
    return saved;
  },
};

/** Whether the fields, each valid alone, fit one another. */
function isPossible({ game, chunks, tail }: SavedGame): boolean {
  const { options, field, covers, result, status, moves } = game;
  const cells = covers.length;
  const named: (Cell | undefined)[] = [startCellOf(options), game.lastCell];
  named.push(
    ...result?.openedLast ?? [],
    ...result?.fatalMines ?? [],
    ...game.untoldMines ?? [],
  );
  const verdict = result?.verdict;
  if (verdict && "cell" in verdict) named.push(verdict.cell);
  if (verdict && "safe" in verdict) named.push(verdict.safe);
  if (verdict && "safest" in verdict) named.push(verdict.safest);
  const needsMines = !isDealtInPlay(options) || status === "won" ||
    covers.includes("open") || covers.includes("detected");
  const inTail = unpackMoves(tail, cells).length;
  return options.mines > 0 && options.mines < cells && fitsGrid(options) &&
    named.every((cell) => cell === undefined || cell < cells) &&
    (field !== undefined || (!needsMines && canBeDealt(options))) &&
    game.elapsedMs <= (options.limitMs ?? Infinity) &&
    detectors(game) >= 0 &&
    (status !== "between" || (!!options.variant.rounds && !!field)) &&
    (chunks === 0 ? inTail === moves : inTail + chunks <= moves);
}

// A deal repeats until it reaches its level's 3BV, so with the wrong shape it might never end.
function canBeDealt(options: Options): boolean {
  const { variant, level, width, height, mines } = options;
  const shape = level === "custom"
    ? options
    : shapeOfLevel(level, gridOf(options));
  const { suit, detector } = variant.itemsToDeal(variant.initialState);
  return width === shape.width && height === shape.height &&
    mines === shape.mines && mines + suit + detector <= width * height;
}
