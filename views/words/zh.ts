import type { Words } from "./en.ts";
import { zhAccounts } from "./zh/accounts.ts";
import { zhBoards } from "./zh/boards.ts";
import { zhClubs } from "./zh/clubs.ts";
import { zhCoach } from "./zh/coach.ts";
import { zhDaily } from "./zh/daily.ts";
import { zhDuel } from "./zh/duel.ts";
import { zhEnding } from "./zh/ending.ts";
import { zhExpedition } from "./zh/expedition.ts";
import { zhFair } from "./zh/fair.ts";
import { zhGrids } from "./zh/grids.ts";
import { zhHelp } from "./zh/help.ts";
import { zhLearn } from "./zh/learn.ts";
import { zhMatches } from "./zh/matches.ts";
import { f } from "./zh/phrases.ts";
import { zhPlay } from "./zh/play.ts";
import { zhProof } from "./zh/proof.ts";
import { zhPuzzles } from "./zh/puzzles.ts";
import { zhRace } from "./zh/race.ts";
import { zhRecords } from "./zh/records.ts";
import { zhRelocation } from "./zh/relocation.ts";
import { zhReplays } from "./zh/replays.ts";
import { zhSettings } from "./zh/settings.ts";
import { zhSite } from "./zh/site.ts";
import { zhSolver } from "./zh/solver.ts";
import { zhTeam } from "./zh/team.ts";

/** The Simplified Chinese catalogue. */
export const zh: Words = {
  format: f,
  tag: "zh-Hans",
  direction: "ltr",
  ownName: "简体中文",
  title: "扫雷",
  tagline: "扫清雷区，一颗不踩。",
  space: "",
  comma: "，",
  none: "–",

  ...zhSite,
  ...zhPlay,
  ...zhSolver,
  ...zhEnding,
  ...zhReplays,
  ...zhBoards,
  ...zhRecords,
  ...zhSettings,
  proof: zhProof,
  daily: zhDaily,
  clubs: zhClubs,
  learn: zhLearn,
  puzzles: zhPuzzles,
  devices: zhAccounts,
  relocation: zhRelocation,
  match: zhMatches,
  race: zhRace,
  team: zhTeam,
  duel: zhDuel,
  coach: zhCoach,
  expedition: zhExpedition,
  grids: zhGrids,
  fair: zhFair,
  help: zhHelp,
};
