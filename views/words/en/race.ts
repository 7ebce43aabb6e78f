import { MATCH_LIMITS } from "../../../engine/matches/match.ts";
import {
  CLOSING_MINUTES,
  IDLE_WAIT_SECONDS,
  OPEN_DAYS,
} from "../../../engine/matches/race.ts";
import { MINE_PENALTY_MS } from "../../../engine/variants/race.ts";
import { f, noun, seconds } from "./phrases.ts";

const MAX_RACERS = MATCH_LIMITS.race.seats;
const PENALTY_SECONDS = MINE_PENALTY_MS / 1000;

export const enRace = {
  title: "Race a friend",
  teaser: "Same board. Just send a link.",
  about:
    "Everyone gets the same board and the same start, and nobody needs to guess. The fastest wins.",
  rule:
    `A mine costs ${PENALTY_SECONDS} seconds. There is no help, undo or pause.`,
  cost: `A mine costs ${PENALTY_SECONDS} seconds.`,
  starts: { together: "Together", anytime: "Any time" },
  startsAbout: {
    together: `Up to ${MAX_RACERS}, all at once`,
    anytime: `Friends have ${OPEN_DAYS} days to play`,
  },
  challenge: "Challenge a friend",
  challengeAbout:
    `Your friends get this game’s board and first cell, and ${OPEN_DAYS} days to beat it.`,
  hiddenFromRacers:
    "Your game is hidden from those who have joined and have yet to play it out.",
  challengeMade: "Send the link to challenge your friends.",
  invitedAnytime: "You’re invited to a race. Play when you like.",
  played: "You’ve played. Here is how it stands.",
  started: "The host has started the race, and you can still join.",
  emptied: "Everyone has left. Join, and you’ll be the host.",
  lapsed: "This race was never started.",
  removed: "The host has removed you from this race.",
  invited: "You’re invited! Join now, and the host will start the race.",
  hosting: "Send the link, and start when everyone is here.",
  hostAway: "The host is away, so you may start the race.",
  waiting: "Waiting for the host. The game starts by itself.",
  startsIn: (count: number) => `The race starts in ${seconds(count)}.`,
  running: "The race is on, and every clock is running.",
  openUntil: (date: string, hour: string) =>
    `Open until ${date}, ${hour}. Each racer’s clock starts when they do.`,
  challenged: (name: string, result: string) =>
    `${name} challenges you to beat ${result}.`,
  challengedToClear: (name: string) =>
    `${name} didn’t clear this board. Can you?`,
  havePlayed: (name: string, others: number) =>
    others > 0
      ? `${name} and ${noun("other")(others)} have played.`
      : `${name} has played.`,
  yours: "Your races",
  yoursToPlay: "Your board is waiting.",
  phases: {
    lobby: "Waiting to start.",
    countdown: "Starting now.",
    running: "Under way.",
  },
  preview: {
    invitation: (name: string) => `${name} invites you to a Minesweeper race`,
    challenge: (name: string, time: string) =>
      `${name} cleared this Minesweeper board in ${time}. Can you beat that?`,
    ended: (name: string) => `The results of ${name}’s Minesweeper race`,
  },
  ended: "The race has ended.",
  join: "Join the race",
  play: "Start my clock and play",
  start: "Start the race",
  leave: "Leave the race",
  otherWays: "Or make a race that friends can play any time",
  remove: "Remove",
  removeWho: (name: string) => `Remove ${name}`,
  close: "Close the race early",
  closeChallenge: "Close the challenge early",
  closeAbout:
    "The results become final, and games that are still running end. You can’t undo this.",
  closeNow: "Close it now",
  watch: "Watch live",
  watchLive: (name: string) => `Watch live: ${name}`,
  watching: (name: string) => `You’re watching ${name}’s board, live.`,
  againstComputer: "Clear the same board before the computer does.",
  addRival: "Add a computer racer",
  rivals: { slow: "Slow", steady: "Steady", fast: "Fast", own: "Your pace" },
  rivalsAbout: {
    slow: "Takes its time",
    steady: "A regular player",
    fast: "A practised hand",
    own: "Like your last wins",
  },
  ghost: {
    name: "Earlier try",
    finished: (time: string) => `The earlier try finished in ${time}.`,
    stopped: "The earlier try got no further.",
    further: "You’re past the earlier try.",
    faster: (margin: string) => `${margin} faster than the earlier try.`,
    slower: (margin: string) => `${margin} slower than the earlier try.`,
    tied: "Just as fast as the earlier try.",
    status: (own: string, earlier: string) =>
      `You are at ${own}, and the earlier try at ${earlier}.`,
  },
  another: "Make a race of your own",
  rematch: "Rematch",
  toRematch: "To the rematch",
  ownGame: "Your game",
  players: "Racers",
  standings: "Standings",
  seat: "Seat",
  mines: "Mines hit",
  notes: {
    host: "host",
    notBegun: "not started",
    left: "gave up",
    ranked: "the game to beat",
    practice: "the game to beat (practice)",
    uncleared: "the game to beat (not cleared)",
  },
  penalty: (count: number) => `${seconds(count * PENALTY_SECONDS)} added.`,
  go: "The race is on.",
  notHere: "A race has no help, undo, pause or detector.",
  cleared: (ms: number) => `Cleared in ${f.fixed(ms / 1000, 3)} seconds.`,
  people: noun("player"),
  joined: (name: string, people: string) => `${name} has joined: ${people}.`,
  someoneLeft: (people: string) => `Someone has left. Still here: ${people}.`,
  gaveUp: (name: string) => `${name} has given up.`,
  place: (rank: number, name: string, result: string) =>
    `Number ${rank}: ${name}, ${result}.`,
  leads: (name: string) => `${name} leads.`,
  youLead: "You lead.",
  finished: (name: string, time: string) => `${name} finished in ${time}.`,
  closing: {
    finish: `The race closes within ${noun("minute")(CLOSING_MINUTES)}.`,
    penalties: "The race stays open while the best time can be beaten.",
    idle: `The race closes in ${IDLE_WAIT_SECONDS} s if nobody moves.`,
  },
  closesIn: "Closes in",
  closesInWords: (count: number) => `The race closes in ${seconds(count)}.`,
  won: (name: string) => `${name} won the race.`,
  youWon: "You won the race.",
  nobodyWon: "Nobody finished.",
  help: {
    title: "Races",
    text: [
      `Choose Together to start a race, and send its link to your friends. Everyone plays the same board from the same opening: together after a countdown, or at any time in ${OPEN_DAYS} days. After a game, you can challenge a friend to beat you on that board.`,
      `A mine costs ${PENALTY_SECONDS} seconds and stays on the board. The fastest finish wins. Type status to hear the standings. Once you have finished, choose a racer’s name to watch their board.`,
    ],
  },
  full: `This race is full: it has ${MAX_RACERS} racers.`,
  notSeated: "You are not in this race.",
  notHost:
    "Only the host can start the race, unless they are away for a minute.",
  onlyHost: "Only the host of a race can do that.",
  onlyInLobby: "The computer’s racers can change only before the start.",
  notRemovable:
    "That racer stays: they have finished, or the race is under way.",
  closesByItself: "A race that starts together closes by itself.",
  notEnded: "This race has not ended yet.",
  tooLateToLeave: "Your result stays in this race. To give up, end your game.",
  notDealt: "We couldn’t find a no-guess board in time. Please try again.",
  secret:
    "A race is being run on this board. Until it ends, only those who have finished it can see the mines.",
  stillSecret:
    "A daily board can’t be raced until its date has ended everywhere.",
  notClassic:
    "Only a classic game that began with an untouched board can be raced.",
  overAtOnce: "That game’s first click ended it, so there is nothing to race.",
};
