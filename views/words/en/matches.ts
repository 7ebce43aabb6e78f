import { MATCH_LIMITS } from "../../../engine/matches/match.ts";

export const enMatches = {
  together: "Play together",
  kinds: "Ways to play",
  open: "Under way",
  startNew: "Start a new one",
  past: "Finished",
  invite: "Invite with this link",
  scan: "Friends can scan this code",
  inChatApp:
    "Reading this inside a chat app? To keep your records, open the link in your usual browser, or",
  pairBrowser: "pair this one with it.",
  goneToRematch: "This one has ended, and there is a rematch.",
  lost: "Connection lost. This page will catch up when it’s back.",
  qr: "QR code of the link",
  refresh: "Refresh",
  you: "You",
  computer: {
    title: "Play the computer",
    teaser: "It’s always ready for a game.",
    choose: "Choose a game",
    about: "An opponent who is always ready, and as strong as you like.",
    names: {
      easy: "Computer (easy)",
      medium: "Computer (medium)",
      hard: "Computer (hard)",
      slow: "Computer (slow)",
      steady: "Computer (steady)",
      fast: "Computer (fast)",
      own: "Computer (same pace)",
    },
  },
  movedBy: (name: string) => `${name}:`,
  results: "Results",
  lastResults: "The results of the last one",
  unknown:
    `We can’t find that match. Its players may have left it. A race is kept for ${MATCH_LIMITS.race.lifeDays} days, and other matches for ${MATCH_LIMITS.team.lifeDays}.`,
};
