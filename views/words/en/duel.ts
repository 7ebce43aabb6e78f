import { DUEL } from "../../../engine/variants/duel/constants.ts";
import { cells, noun, theMines } from "./phrases.ts";

const DAYS = noun("day")(DUEL.claimDays);
const RULE =
  `Take turns hunting for mines. Find one and you go again, and the first to find ${DUEL.target} wins. While you’re behind, you can drop your one bomb to take the mines in a 5 × 5 block.`;

export const enDuel = {
  title: "Duel a friend",
  teaser: "Hunt the mines, taking turns.",
  rule: RULE,
  goal: `The first to find ${DUEL.target} mines wins.`,
  start: "Invite a friend to a duel",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  levelsAbout: {
    easy: "Misses things",
    medium: "Knows the odds",
    hard: "Gives little away",
  },
  againstComputer: "Duels against the computer",

  preview: (name: string) => `${name} challenges you to a Minesweeper duel`,
  invited: "You’re challenged to a duel!",
  hosting: "Send the link to a friend. The duel starts when they join.",
  join: "Accept the duel",
  play: "Play",
  leave: "Cancel the duel",
  rematch: "Rematch",
  rematchOffered: "The rematch starts when your opponent joins.",
  isRematch: "Rematch!",
  toRematch: "To the rematch",
  hasRematch: "There’s a rematch.",
  ownGame: "See the board",
  another: "Start a duel of your own",
  players: "Players",
  standings: "The duel’s page",
  standingsShort: "Details",
  minesFound: "Mines found",
  duelsWon: "Duels won",
  winner: "winner",
  outOf: (target: number) => `/${target}`,
  hasBomb: "has a bomb",
  bombLeft: "You still have your bomb.",
  aimed: (cell: string) =>
    `Press ${cell} again to drop the bomb on this block.`,

  yourMove: "Your move.",
  theirMove: "It’s your opponent’s move.",
  waitingFor: (name: string) => `Waiting for ${name}.`,
  taken: (count: number): string =>
    count === 1 ? "That scores a point." : `That scores ${count} points.`,
  score: (first: number, second: number) =>
    `The score is ${first} to ${second}.`,
  ownScore: (own: number, theirs: number): string =>
    own === theirs
      ? `You’re tied at ${own}.`
      : `You have ${own}, and they have ${theirs}.`,
  did: {
    friend: "Your opponent",
    computer: "The computer",
    sentence: (who: string, deeds: string[]) =>
      `${who} ${deeds.join(", and ")}.`,
    bombed: (cell: string) => `dropped a bomb on ${cell}`,
    found: (names: string[]) => `found ${theMines(names)}`,
    opened: (cell: string, number: string) =>
      `opened ${cell}, which shows ${number}`,
    flooded: (cell: string, count: number) =>
      `opened ${cells(count)} from ${cell}`,
  },
  yours: "yours",
  foundBy: (name: string) => `found by ${name}`,
  justNow: "new",

  resign: "Resign",
  askAgain: "Resign this duel? Press Resign again to confirm.",
  claim: "Claim the win",
  mayClaim: "You can claim the win.",
  claimed: "Claimed the win.",
  wonBy: (name: string) => `${name} won the duel.`,
  wonTitle: "Victory",
  endings: {
    score: { won: "You won the duel.", lost: "You lost the duel." },
    resignation: {
      won: "Your opponent resigned, so you won.",
      lost: "You resigned.",
    },
    claim: {
      won: `You won, as your opponent made no move for ${DAYS}.`,
      lost: `You lost, as you made no move for ${DAYS}.`,
    },
  },
  slipTitles: {
    "passed-over": "Certain mines passed over",
    "gave-opening": "Openings given away",
  },
  slips: {
    "passed-over": (name: string, cell: string) =>
      `${name} passed over ${cell}, which had to be a mine.`,
    "gave-opening": (name: string, cell: string) =>
      `${name} opened the blank at ${cell}, and gave an opening away.`,
  },

  refused: {
    "not-your-turn": "It’s not your move yet.",
    "earlier-turn":
      "That was meant for an earlier turn, so it was not played. It’s your move now.",
    "already-found": "That mine has been found already.",
    "no-bomb": "You have used your bomb.",
    "not-behind": "You can only drop your bomb while you’re behind.",
    "nothing-to-bomb": "That block is open already. You keep your bomb.",
    "too-soon-to-claim":
      `You can claim the win once your opponent has made no move for ${DAYS}.`,
  },
  notHere: "A duel has no flags, chords, hints, undo or pause.",
  ended: "The duel is over.",
  full: "This duel already has its two players.",
  notSeated: "You are not in this duel.",
  notEnded: "This duel isn’t over yet.",
  tooLateToLeave:
    "This duel has started. To give up, press Resign in the game.",
  help: {
    title: "Duels",
    text: [
      `${RULE} A safe cell shows its number and passes the turn.`,
      "The bomb opens its whole block and passes the turn. Choose the Bomb tool, press the Detect key, or type bomb C4. You can duel a friend or the computer, under Together.",
    ],
  },
};
