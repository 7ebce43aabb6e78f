import { MAX_HAND_PACE, MIN_HAND_MS } from "../../../engine/records/rows.ts";
import { f, n } from "./phrases.ts";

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
};
