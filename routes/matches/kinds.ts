// The list of the kinds of match, for the routes.
import type { Match, MatchKind } from "../../engine/matches/match.ts";
import { duelRules } from "./duel.ts";
import type { MatchRules } from "./match-rules.ts";
import { raceRules } from "./race.ts";
import { teamRules } from "./team.ts";

const RULES: Record<MatchKind, MatchRules> = {
  team: teamRules,
  race: raceRules,
  duel: duelRules,
};

export function rulesOf({ kind }: Pick<Match, "kind">): MatchRules {
  return RULES[kind];
}
