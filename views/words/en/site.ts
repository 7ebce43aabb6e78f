import { f, mines, n, noun, points } from "./phrases.ts";

export const enSite = {
  units: {
    points,
    mines,
    round: (round: number) => `Board ${round}`,
    days: noun("day"),
    time: (ms: number) => `${f.fixed(ms / 1000, 3)} s`,
    /** A difference of times, with no more digits than it needs. */
    margin: (ms: number) => `${f.fixed(ms / 1000, ms < 100 ? 3 : 1)} s`,
    shape: (width: number, height: number, count: number) =>
      `${width} × ${height}, ${mines(count)}`,
  },

  nav: {
    label: "Site",
    places: {
      play: "Play",
      daily: "Daily",
      learn: "Learn",
      together: "Together",
      records: "Records",
    },
    menu: "Menu",
    skip: "Skip to the content",
    leaderboard: "Hall of fame",
    stats: "Statistics",
    settings: "Settings",
    help: "Help",
    quit: "Quit",
    languages: "Language",
  },

  modes: { classic: "Classic", arcade: "Secret Weapons" },
  levels: {
    beginner: "Beginner",
    ten: "Ten",
    intermediate: "Intermediate",
    expert: "Expert",
    custom: "Custom",
  },
  origins: {
    race: "Race",
    team: "Team game",
    duel: "Duel",
    brought: "Your board",
    retried: "Retry",
    daily: "Daily board",
    drill: "Drill",
  },
  noGuess: "No-guess",
  limited: `${n.roundSeconds} seconds`,
  relaxed: "No time limit",

  welcome: {
    anyKey: "Press any key to play",
    tap: "Tap to play",
    resume: "Continue your game",
    paused: "Paused",
    back: "Welcome back!",
    playedBefore: "Played here before, in another browser?",
    backAs: { before: "Welcome back, ", after: "!" },
    goOn: (title: string) => `Continue: ${title}`,
    cleared: (share: number) => `${f.percent(share)} cleared`,
    olderGames: "More games to finish",
    todaysBoard: "Today’s board",
    streak: (days: number) => `Streak: ${noun("day")(days)}.`,
    firstLesson: "New here? Learn to play",
    nextLesson: "Your next lesson",
    drill: "Practise a position you lost",
    drillAbout: "A safe cell was there. Can you find it?",
    moreWays: "More ways to play",
    arcade:
      `Open as many safe cells as you can in ${n.roundSeconds} seconds. Find blast suits and detectors on the way.`,
    round: "Secret Weapons",
    nameFirst: "Pick a name and play",
    options: "Change name or time limit",
    ownBoard: "Your own board",
    ownBoardAbout:
      "Try hexagons or fair guesses, pick a size, or import a board or a replay.",
    choose: "Choose a board",
    custom: "Custom board",
    bring: "Import a board",
  },

  form: {
    title: "New game",
    name: "Your name",
    width: "Width",
    height: "Height",
    mines: "Mines",
    mode: "Mode",
    noGuess: "No guessing needed",
    chain: "Chain chords (not ranked, except in Ten)",
    board: "Board as text",
    boardHint:
      "Write one line for each row, with * for a mine and . for a safe cell. In Secret Weapons, S is a blast suit and D a detector. A game ID from Simon Tatham’s Mines works too.",
    whyName:
      "Your best score goes into the hall of fame, so we need a name. A nickname is fine.",
    nameIfArcade: "Your name, for Secret Weapons",
    unranked: "These games are just for fun, so they aren’t ranked.",
    start: "Start",
    forPoints: "Play for points",
    tenAbout:
      "A quick 10 × 10 board with 10 mines. Opening the cells around a number sets off a chain that opens more.",
    playTen: "Play Ten",
  },

  goodbye: {
    title: "Thanks for playing",
    latest: "Your latest games",
    back: "Back to the game",
    play: "Play a game",
  },

  errors: {
    home: "Go to the front page",
    400: "That didn’t work",
    403: "That came from another site",
    404: "Nothing here",
    408: "That took too long",
    409: "That can’t be done",
    413: "That’s too large",
    429: "Not so fast",
    500: "Something went wrong",
    503: "Back in a moment",
    malformed: "We couldn’t read that form. Please try again.",
    crossSite:
      "We only accept forms from this site’s own pages. A program must send an Origin header.",
    notFound:
      `We can’t find that page. If it’s a game, only its player can see it until it ends, and games are kept for ${n.gameLifeDays} days.`,
    noCookies:
      "Cookies are needed to know which games are yours. Please allow them for this site, then start again.",
    ifYours: "If it’s yours, cookies are needed for us to recognise you.",
    notRanked: "Only a ranked classic win can go in the hall of fame.",
    notEnded: "This game has not ended yet.",
    neverDealt: "This game ended before its mines were laid.",
    tooLarge: (kilobytes: number) =>
      `At most ${f.number(kilobytes)} KB can be sent here.`,
    tooManyFields: (most: number) => `A form may have ${most} fields at most.`,
    notEchoed: "What you sent is too long to show here again.",
    stalled: "The form took too long to reach us. Please send it again.",
    busy:
      "The server is busy. Try again in a moment. No move will be played twice.",
    tooFast: "Too many requests. Wait a second, then try again.",
    tooManyPlayers:
      "Too many new players have come from your network. Try again in a minute.",
    playerAllowance:
      "You have used up your daily allowance of new games and uploads. It comes back gradually, so try again later. You can still finish the games that you have started.",
    addressAllowance:
      "Your network has used up its daily allowance of new games and uploads. It comes back gradually, so try again later. You can still finish the games that you have started.",
    unexpected: "Sorry, that was our fault. Please try again.",
    unavailable:
      "The database is not answering. Reload in a moment. No move will be played twice.",
    damaged:
      "The stored record is damaged. We’ve left it untouched. If it’s yours and it stops you from playing, you can erase your data under Settings.",
    newer:
      "The stored record is from a newer version of the game, which we’re installing now. Try again in a moment.",
  },

  problems: {
    field: (field: string) => `“${field}” has a value that is not allowed.`,
    side: (label: string) =>
      `${label} must be a whole number from ${n.minSide} to ${n.maxSide}.`,
    mines: (most: number) =>
      `Mines must be a whole number from 1 to ${
        f.number(most)
      }, so that one cell is safe.`,
    key: "Use one letter from A to Z, a digit, or one of , . ; ' / [ ] = -",
    keyClash: (key: string, actions: string[]) =>
      `${key} is the key for ${
        f.list(actions.map((action) => `“${action}”`))
      }. Choose a different key for one of them.`,
    timeZone: "We don’t know that time zone. Try a name such as Europe/Paris.",
    moveAlone: "To play on from a move, name the game too, in “retry”.",
    confirm: "Tick the box to erase your data.",
    name: {
      empty: "Please enter a name.",
      "too-long":
        `A name can have at most ${n.nameCharacters} characters, and ${n.nameBytes} bytes.`,
      control:
        "A name can’t contain invisible control characters, or ones that change the direction of text.",
    },
    command: {
      empty: (_word: string): string =>
        "Type a command, such as C4 or flag D5.",
      "too-many": (_word: string): string =>
        `Send at most ${n.movesAPost} moves at a time.`,
      "unknown-word": (word: string) =>
        `“${word}” is neither a command nor a cell. Try C4 or flag D5.`,
      "needs-cell": (word: string) => `“${word}” needs a cell, such as B2.`,
      "needs-row": (word: string) => `“${word}” needs a number, such as 2.`,
      "needs-column": (word: string) => `“${word}” needs a letter, such as B.`,
      "takes-nothing": (word: string) =>
        `“${word}” takes nothing after it. Put ; between commands.`,
      "off-board": (word: string) => `${word} is not on this board.`,
    },
  },
};
