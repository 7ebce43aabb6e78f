import { MATCH_LIMITS } from "../../../engine/matches/match.ts";

export const enMatches = {
  together: "Play together",
  kinds: "Ways to play",
  open: "Under way",
  past: "Finished",
  invite: "Invite with this link",
  qr: "QR code of the link",
  movedBy: (name: string) => `${name}:`,
  results: "Results",
  lastResults: "The results of the last one",
  unknown:
    `We can’t find that match. A race is kept for ${MATCH_LIMITS.race.lifeDays} days, and other matches for ${MATCH_LIMITS.team.lifeDays}.`,
};
