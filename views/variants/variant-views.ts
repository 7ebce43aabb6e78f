// The list of the variants' views.
import type { Options, Table } from "../../engine/rules/game.ts";
import type { View } from "../../engine/rules/view.ts";
import {
  type VariantName,
  variantName,
} from "../../engine/variants/variants.ts";
import type { Words } from "../words/en.ts";
import { classicView } from "./classic.ts";
import { duelView } from "./duel.ts";
import { expeditionView } from "./expedition.tsx";
import { puzzleView, rushView } from "./puzzle.ts";
import { raceView } from "./race.ts";
import { secretWeaponsView } from "./secret-weapons.ts";
import { teamView } from "./team.ts";
import type { TableGroup, VariantView } from "./variant-view.ts";

const VIEWS: Record<VariantName, VariantView> = {
  classic: classicView,
  arcade: secretWeaponsView,
  race: raceView,
  expedition: expeditionView,
  team: teamView,
  duel: duelView,
  puzzle: puzzleView,
  rush: rushView,
};

export function variantView(
  { variant }: Pick<Options, "variant">,
): VariantView {
  return VIEWS[variantName(variant)];
}

export function tableGroups(w: Words): TableGroup[] {
  return Object.values(VIEWS).flatMap((view) => view.tableGroups(w));
}

export function tableEntry(
  w: Words,
  table: Table,
): TableGroup["tables"][number] {
  const entries = tableGroups(w).flatMap(({ tables }) => tables);
  const entry = entries.find((each) => each.table === table);
  if (!entry) throw new Error(`No variant's view lists the table ${table}.`);
  return entry;
}

/** Whether a game's clock shows the time that is left. */
export function countsDown({ options }: View): boolean {
  return variantView(options).countsDown && options.limitMs !== undefined;
}

export function hasPanel({ options }: View): boolean {
  return variantView(options).readouts.length > 0;
}
