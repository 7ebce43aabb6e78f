// The list of variants.
import type { Table, Variant } from "../rules/game.ts";
import { classic } from "./classic.ts";
import { duel } from "./duel/duel.ts";
import { expedition } from "./expedition.ts";
import { puzzle, rush } from "./puzzle.ts";
import { raceVariant } from "./race.ts";
import { secretWeapons } from "./secret-weapons.ts";
import { team } from "./team.ts";

/** Every version of each variant's rules, oldest first. Stored games need the old ones. */
const VERSIONS = {
  classic: [classic],
  arcade: [secretWeapons],
  race: [raceVariant],
  expedition: [expedition],
  team: [team],
  duel: [duel],
  puzzle: [puzzle],
  rush: [rush],
} satisfies Record<string, Variant[]>;

export type VariantName = keyof typeof VERSIONS;
export const VARIANT_NAMES = Object.keys(VERSIONS) as VariantName[];

/** The rules by which new games are played. */
export function currentVariant(name: VariantName): Variant {
  return VERSIONS[name][VERSIONS[name].length - 1];
}

export function variantAt(
  name: VariantName,
  version: number,
): Variant | undefined {
  return VERSIONS[name].find((variant) => variant.version === version);
}

export function variantName(variant: Variant): VariantName {
  return variant.name as VariantName;
}

export const VARIANTS = VARIANT_NAMES.map(currentVariant);

export const TABLES = VARIANTS.flatMap(({ tables }) => tables);

export function variantOfTable(table: Table): Variant {
  return VARIANTS.find(({ tables }) => tables.includes(table)) ?? classic;
}

/** Whether a table ranks by points, and not by time. */
export function isScored(table: Table): boolean {
  return variantOfTable(table).scored !== undefined;
}
