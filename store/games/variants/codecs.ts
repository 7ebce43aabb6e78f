// How each variant's own state is stored in its game's record.
import type { Size } from "../../../engine/board/grid.ts";
import type { Variant } from "../../../engine/rules/game.ts";
import {
  type VariantName,
  variantName,
} from "../../../engine/variants/variants.ts";
import { answersCodec } from "../../learn/puzzles.ts";
import { duelCodec } from "./duel.ts";
import { expeditionCodec } from "./expedition.ts";

type StateCodec = {
  pack(state: unknown): unknown;
  /** Throws on anything that `pack` could not have written. */
  unpack(size: Size, stored: unknown): unknown;
};

const NO_STATE: StateCodec = { pack: () => undefined, unpack: () => undefined };

const CODECS: Record<VariantName, StateCodec> = {
  classic: NO_STATE,
  arcade: NO_STATE,
  race: NO_STATE,
  team: NO_STATE,
  duel: duelCodec,
  puzzle: answersCodec,
  rush: answersCodec,
  expedition: expeditionCodec,
};

export function stateCodecOf(variant: Variant): StateCodec {
  return CODECS[variantName(variant)];
}
