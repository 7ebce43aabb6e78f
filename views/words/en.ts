import { enAccounts } from "./en/accounts.ts";
import { enBoards } from "./en/boards.ts";
import { enClubs } from "./en/clubs.ts";
import { enCoach } from "./en/coach.ts";
import { enDaily } from "./en/daily.ts";
import { enDuel } from "./en/duel.ts";
import { enEnding } from "./en/ending.ts";
import { enExpedition } from "./en/expedition.ts";
import { enFair } from "./en/fair.ts";
import { enGrids } from "./en/grids.ts";
import { enHelp } from "./en/help.ts";
import { enLearn } from "./en/learn.ts";
import { enMatches } from "./en/matches.ts";
import { f } from "./en/phrases.ts";
import { enPlay } from "./en/play.ts";
import { enProof } from "./en/proof.ts";
import { enPuzzles } from "./en/puzzles.ts";
import { enRace } from "./en/race.ts";
import { enRecords } from "./en/records.ts";
import { enRelocation } from "./en/relocation.ts";
import { enReplays } from "./en/replays.ts";
import { enSettings } from "./en/settings.ts";
import { enSite } from "./en/site.ts";
import { enSolver } from "./en/solver.ts";
import { enTeam } from "./en/team.ts";

/** The English catalogue. Its type is what every other language must fill. */
export const en = {
  format: f,
  tag: "en",
  direction: "ltr" as "ltr" | "rtl",
  ownName: "English",
  title: "Minesweeper",
  tagline: "Clear the field. Miss every mine.",
  /** Joins two sentences. */
  space: " ",
  /** Joins the parts of a cell's label, or of a short list. */
  comma: ", ",
  none: "–",

  ...enSite,
  ...enPlay,
  ...enSolver,
  ...enEnding,
  ...enReplays,
  ...enBoards,
  ...enRecords,
  ...enSettings,
  proof: enProof,
  daily: enDaily,
  clubs: enClubs,
  learn: enLearn,
  puzzles: enPuzzles,
  devices: enAccounts,
  relocation: enRelocation,
  match: enMatches,
  race: enRace,
  team: enTeam,
  duel: enDuel,
  coach: enCoach,
  expedition: enExpedition,
  grids: enGrids,
  fair: enFair,
  help: enHelp,
};

export type Words = typeof en;
