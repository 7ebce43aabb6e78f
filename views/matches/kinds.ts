// The list of the kinds of match, for the views.
import type { MatchKind } from "../../engine/matches/match.ts";
import type { Words } from "../words/en.ts";
import { duelKind } from "./duel/kind.tsx";
import type { KindView, MatchWords } from "./kind-view.ts";
import { raceKind } from "./race/kind.tsx";
import { teamKind } from "./team/kind.tsx";

const VIEWS: Record<MatchKind, KindView> = {
  team: teamKind,
  race: raceKind,
  duel: duelKind,
};

export function kindView({ kind }: { kind: MatchKind }): KindView {
  return VIEWS[kind];
}

export function matchWords(w: Words, match: { kind: MatchKind }): MatchWords {
  return kindView(match).words(w);
}
