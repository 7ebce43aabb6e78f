import { MAX_HAND_PACE, MIN_HAND_MS } from "../../../engine/records/places.ts";
import { GRACE_HOURS } from "../../../engine/rules/days.ts";
import { f, n, noun } from "./phrases.ts";

export const enRecords = {
  leaderboard: {
    tables: "Tables",
    rank: "Rank",
    name: "Name",
    pauses: "Pauses",
    date: "Date",
    you: "you",
    yourRank: (rank: number) => `You are number ${rank}.`,
    empty: "Nobody is here yet. The first row is yours to take.",
    top: (count: number) => `Show the top ${count}`,
    yours: (result: string, rank: number) =>
      `Your best, ${result}, is number ${f.number(rank)}.`,
    yoursBelow: (result: string, ranks: number) =>
      `Your best, ${result}, is below the top ${f.number(ranks)}.`,
    period: "Period",
    periods: { day: "Today", week: "This week", all: "All time" },
    spans: {
      day: "A day begins at 00:00 UTC.",
      week: "A week begins on Monday, at 00:00 UTC.",
    },
    rankToday: (rank: number) => `Rank ${rank} today.`,
    flagless: "no flags",
    tooFast: "Faster than a hand",
    tooFastAbout: `These games took under ${
      MIN_HAND_MS / 1000
    } seconds, or went at more than ${MAX_HAND_PACE} useful clicks a second. They are ranked among themselves.`,
    replacesRow: "If you enter it, it takes the place of your present row.",
    listedApart: "At that pace it is ranked apart, under “Faster than a hand”.",
    barred: "The site’s operator has barred you from the hall of fame.",
    nameRemoved:
      "The site’s operator has removed your name. Choose another for the hall of fame.",
    rowRemoved:
      "The site’s operator has taken this game out of the hall of fame.",
    watch: (name: string) => `Replay of the game by ${name}`,
    play: "Play",
  },

  stats: {
    empty: "Finish a ranked game, and your figures appear here.",
    note: "Games that begin as practice are not counted.",
    abandonedNote:
      "A ranked game counts as abandoned, which is a loss, if you leave it or turn it into practice with help or a pause.",
    games: "Games",
    wins: "Wins",
    abandoned: "Abandoned",
    today: "Today (UTC)",
    lastGames: (count: number) => `Last ${count} games`,
    wonOf: (wins: number, games: number) =>
      `${f.number(wins)} of ${f.number(games)} won`,
    bestRate: "Best 3BV/s",
    bestEfficiency: "Best efficiency",
    meanOfWins: (count: number) => `Average, last ${count} wins`,
    meanOfScores: (count: number) => `Average, last ${count} scores`,
    allGames: "This table in your history",
    others: "The other tables at a glance",
    winRate: "Win rate",
    streak: "Winning streak",
    bestStreak: "Best streak",
    best: "Best",
    median: "Median",
    times: "The latest winning times",
    scores: "The latest scores",
    medianNote: (count: number) =>
      `The median and the chart cover the last ${count} results.`,
    asTable: "The chart as a table",
    order: "Oldest first",
    game: "Game",
    result: "Result",
  },

  history: {
    title: "History",
    table: "Table",
    all: "All",
    practice: "Practice",
    sort: "Order",
    sorts: {
      date: "Newest first",
      time: "Wins by time",
      rate: "Wins by 3BV/s",
      efficiency: "Wins by efficiency",
    },
    results: {
      won: "Won",
      lost: "Lost",
      abandoned: "Abandoned",
      unfinished: "Unfinished",
      finished: "Finished",
    },
    becamePractice: "became practice",
    clearedAsPractice: "became practice, then cleared",
    place: (rank: number, racers: number) => `place ${rank} of ${racers}`,
    show: "Show",
    next: "Next page",
    first: "First page",
    download: "Download as CSV",
    empty: "Finish a game, and it appears here.",
    noMatch: "There is no such game.",
    unsorted: "Only wins can be put in that order, so these are newest first.",
    note:
      `A game is kept for ${n.gameLifeDays} days, and a personal best for as long as your records.`,
  },

  daily: {
    about:
      "One Intermediate board for everyone, new at 00:00 UTC. It needs no guess, and its first cell is open. You have one try, and the clock starts with the board.",
    start: "Play today’s board",
    resume: "Continue today’s board",
    review: "See today’s game",
    won: (time: string) => `You cleared today’s board in ${time}.`,
    lost: "Today’s board got away. A new one comes at 00:00 UTC.",
    streak: "Daily streak",
    rule:
      `The streak counts boards cleared without help, each by ${GRACE_HOURS}:00 UTC on the next day.`,
    helped:
      "You had help with this board, so it does not count for the streak.",
    compare: "How it compares",
    players: (count: number, time: string): string =>
      count === 1
        ? `One player has cleared it without help or pause, in about ${time}.`
        : `${
          f.number(count)
        } players have cleared it without help or pause. Half of them took about ${time} or less.`,
    fasterThan: (slower: number, others: number) =>
      `Ahead of ${f.number(slower)} of ${noun("other")(others)}.`,
    notCompared: "Your time is not among them.",
    timesDamaged: "The other players’ times for this day cannot be read.",
    nobody: "Nobody has cleared it without help or pause yet.",
    toCopy: "Your result, which gives nothing away",
    summary: {
      won: (time: string) => `✅ Cleared in ${time}.`,
      helped: (time: string) => `💡 Cleared with help in ${time}.`,
      lost: "💥 It got away.",
      streak: (days: number) => `🔥 ${f.number(days)} days in a row.`,
    },
    helpCosts: "With help or Undo, it does not count for the streak.",
    pressAgain: (key: string) =>
      `That keeps this board out of your streak. Press ${key} again to go on.`,
    finishYesterdays: "Finish yesterday’s board",
  },
};
