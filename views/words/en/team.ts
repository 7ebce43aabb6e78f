import { MATCH_LIMITS } from "../../../engine/matches/match.ts";
import type { Tally } from "../../../engine/matches/team.ts";
import { TEAM_LIVES } from "../../../engine/variants/team.ts";
import { cells, f, flags, lives, mines, noun } from "./phrases.ts";

const MOST = MATCH_LIMITS.team.seats;

export const enTeam = {
  title: "Play as a team",
  teaser: "One board for all of you.",
  rule: `Up to ${MOST} players clear one board together, with ${
    lives(TEAM_LIVES)
  } between them. Friends can join at any time.`,
  cost: "A mine costs the team a life.",
  moreChoices: "More choices",
  sizeNote: "These sizes are for the Custom level.",
  guessing: "Guessing",
  deals: { on: "Never needed", off: "May be needed" },
  start: "Start a team game",
  notDealt:
    "We couldn’t find a no-guess board of that size in time. Choose fewer mines, or allow guessing.",

  preview: (name: string) =>
    `${name} invites you to clear a Minesweeper board together`,
  invited: "You’re invited! Join the team, and you can play at once.",
  hosting: "Send the link to your friends. They can join at any time.",
  youLeft: "You’ve left the team. You can join again while a seat is free.",
  size: (count: number) => `${noun("player")(count)} in the team.`,
  join: "Join the team",
  play: "Join the team",
  leave: "Leave the team",
  leaveShort: "Leave",
  rematch: "Another board",
  toRematch: "To the next board",
  ownGame: "See the board",
  another: "Start a team game of your own",
  players: "The team",
  standings: "The team’s page",
  invite: "Invite",
  inviteHint: "Friends can join at any time.",
  goOn: "Continue your team’s game",
  nextBoardHint: "Same team, new board.",
  whatsNew: "Who did what?",
  columns: { opened: "Cells opened", flags: "Flags", mines: "Mines hit" },
  openedUnit: " opened",
  left: "left",
  flagOf: (name: string) => `placed by ${name}`,

  underWay: "The board is under way. Everyone can move at any time.",
  pointed: (cell: string) => `Pointed at ${cell}.`,
  moves: { join: "Joined the team.", leave: "Left the team." },
  events: {
    join: (name: string, _cell: string) => `${name} has joined.`,
    leave: (name: string, _cell: string) => `${name} has left.`,
    point: (name: string, cell: string) => `${name} points at ${cell}.`,
    mine: (name: string, cell: string) => `${name} hit a mine at ${cell}.`,
  },
  livesLeft: (count: number) => `${lives(count)} left.`,
  playingWith: (names: string[]) => `You’re playing with ${f.list(names)}.`,
  alone: "Nobody else is in the team.",
  lately: (name: string, done: Tally) =>
    `Since your last move, ${name} ${
      f.list([
        ...done.opened > 0 ? [`opened ${cells(done.opened)}`] : [],
        ...done.flags > 0 ? [`placed ${flags(done.flags)}`] : [],
        ...done.mines > 0 ? [`hit ${mines(done.mines)}`] : [],
      ])
    }.`,
  nothingLately: "Nobody has opened or flagged a cell since your last move.",
  notBegun: "Nobody has opened a cell yet.",
  progress: (share: number, left: number) =>
    `${f.percent(share)} cleared, ${lives(left)} left.`,
  openedLately: (count: number) =>
    `The others have opened ${cells(count)} since your last move.`,
  hasNext: "There’s another board.",
  cleared: (ms: number) =>
    `The team cleared the board in ${f.fixed(ms / 1000, 3)} seconds.`,
  outcomes: {
    won: "The team cleared the board.",
    lost: "The team ran out of lives.",
  },

  notHere:
    "A team game has no hints, undo or pause, and nobody can end it for the others. To stop playing, press Leave.",
  ended: "This team game has ended.",
  full: "This team has no seat left.",
  notSeated: "You are not in this team.",
  notEnded: "This board isn’t finished yet.",
  help: {
    title: "Team games",
    text: [
      `Up to ${MOST} players clear one board together. Start a team game under Together, and send its link. The team has ${
        lives(TEAM_LIVES)
      }, and you can leave and come back whenever you like.`,
      "To show the others a cell, choose the Point tool and click it, press the Detect key on it, or type point C4. Type status to hear what they have done since your last move.",
    ],
  },
};
