import {
  CLUB_LIFE_DAYS,
  MAX_CLUBS_PER_PLAYER,
  MAX_MEMBERS,
} from "../../../engine/clubs/club.ts";
import { f, noun, points } from "./phrases.ts";

export const enClubs = {
  title: "Clubs",
  unnamed: "A club",
  teaser: "One lasting link for your family, class or office.",
  suggestion: "Compare with friends in a club",
  preview: (club: string) => `Join ${club}, a Minesweeper club`,
  memberCount: noun("member"),

  start: "Start a club",
  about:
    "A club gives your family, class or office one lasting link. See who cleared today’s board, keep a table each month, and play matches together.",
  name: "Club’s name",
  needsName: "Enter a name for the club.",
  create: "Create the club",
  whatIsShown:
    "Anyone with the club’s link can see your name, your daily results and your best times.",

  invited: "You’re invited",
  joinAbout:
    "Join to compare your daily results, and to play matches together.",
  join: "Join the club",
  invite: "Invite people",
  inviteAbout: "Send them this link. Only those who have it can see the club.",
  link: "Club’s link",
  qrCode: "The club’s link as a QR code",

  toDaily: "Go to today’s board",
  member: "Member",
  result: "Result",
  outcomes: {
    none: "Not played yet",
    helped: "Cleared with help",
    lost: "Lost",
    lostSoFar: (tries: number) => `Lost ${noun("try", "tries")(tries)}`,
    paused: "paused",
  },
  havePlayed: (played: number, members: number) =>
    `${f.number(played)} of ${f.number(members)} played`,
  rank: "Rank",
  cleared: "Cleared",
  points: "Points",
  rule:
    "Clearing the day’s board without help earns 3 points at the first try, 2 at the second and 1 at the third.",
  noPointsYet: "Nobody has played a daily board this month yet.",
  lastMonth: (most: number) => `Top last month, with ${points(most)}:`,
  bests: "Best times",
  bestsNote: "Each member’s fastest ranked win, in seconds.",
  noBestsYet:
    "Win a ranked Beginner, Intermediate or Expert game, and your time appears here.",

  openMatches: "Open now",
  newMatch: "Play together",
  newMatchAbout:
    "A match that you start here appears on this page, so you don’t need to send a link.",
  level: "Level (a duel has its own board)",
  phases: {
    lobby: "Waiting for players",
    countdown: "About to start",
    running: "Under way",
  },

  manage: "Manage the club",
  ownSettings: "Change your name, or leave",
  back: "Back to the club",
  names: "Names",
  rename: "Rename the club",
  ownName: "Your name in this club",
  saveName: "Save your name",
  members: "Members",
  memberToChange: "Member, in the order they joined",
  chooseMember: "Choose a member first.",
  remove: "Remove from the club",
  handOver: "Make them the owner",
  membersAbout:
    "Someone you remove can join again, unless you also replace the link. A club has one owner, so a new one takes your place.",
  replace: "Replace the link",
  replaceAbout:
    "If you replace the link, nobody new can see or join the club with the old one. Everyone who has joined stays.",
  leaving: "Leaving",
  leave: "Leave the club",
  leavingAbout: {
    member: "Your name and your results leave the club with you.",
    owner:
      "Your name and your results leave with you. Whoever has been a member longest becomes the owner.",
    last: "You’re the only member, so leaving deletes the club.",
  },
  done: {
    name: "Your name is saved.",
    rename: "The club is renamed.",
    remove: "They’re no longer a member.",
    owner: "The club has its new owner.",
    link: "The club has a new link.",
  },

  unknown:
    `This link leads to no club. It may have been replaced, so ask a member for the new one. A club also ends when its last member leaves, or after ${CLUB_LIFE_DAYS} days without use.`,
  full: `This club is full: it has ${MAX_MEMBERS} members.`,
  tooMany:
    `You can only start or join a club while you’re in fewer than ${MAX_CLUBS_PER_PLAYER}.`,
  nameNotAllowed: "The site’s operator doesn’t allow you to use that name.",
  membersOnly: "Only the club’s members can do that.",
  ownerOnly: "Only the club’s owner can do that.",
  notYourself: "You can’t remove yourself. Leave the club instead.",
  hasLeft: "That player is no longer a member.",
};
