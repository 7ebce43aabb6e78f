import {
  MAX_HUMAN_BBBV_PER_SECOND,
  MIN_HUMAN_MS,
} from "../../../engine/records/rows.ts";
import { f, n } from "./phrases.ts";

export const enRecords = {
  leaderboard: {
    tables: "Tables",
    rank: "Rank",
    name: "Name",
    pauses: "Pauses",
    date: "Date",
    you: "you",
    empty: "Nobody is here yet. First place could be yours!",
    top: (count: number) => `Show the top ${count}`,
    yours: (result: string, rank: number) =>
      `Your best, ${result}, is number ${f.number(rank)}.`,
    yoursBelow: (result: string, ranks: number) =>
      `Your best, ${result}, is below the top ${f.number(ranks)}.`,
    period: "Period",
    periods: { day: "Today", week: "This week", all: "All time" },
    spans: {
      day: "This table starts afresh every day at 00:00 UTC.",
      week: "This table starts afresh every Monday at 00:00 UTC.",
    },
    rankToday: (rank: number) => `Rank ${rank} today.`,
    flagless: "no flags",
    tooFast: "Faster than a hand",
    tooFastAbout: `These games took under ${
      MIN_HUMAN_MS / 1000
    } seconds, or went at more than ${MAX_HUMAN_BBBV_PER_SECOND} useful clicks a second. They have a ranking of their own.`,
    replacesRow: "If you enter it, it replaces your current entry.",
    listedApart:
      "That was so quick that it’s listed under “Faster than a hand”.",
    barred: "The site’s operator has barred you from the hall of fame.",
    nameRemoved:
      "The site’s operator has removed your name. Choose another for the hall of fame.",
    rowRemoved:
      "The site’s operator has taken this game out of the hall of fame.",
    watch: (name: string) => `Replay: ${name}`,
    play: "Play",
  },

  stats: {
    empty:
      "Play a ranked game, and your wins, streaks and best times will show up here. Daily boards are counted separately, and practice games don’t count.",
    note: "Games that start as practice aren’t counted.",
    abandonedNote:
      "A ranked game counts as abandoned if you leave it, use help, or pause a classic game. That’s a loss in your statistics.",
    games: "Games",
    wins: "Wins",
    abandoned: "Abandoned",
    today: "Today",
    lastGames: (count: number) => `Last ${count} games`,
    wonOf: (wins: number, games: number) =>
      `${f.number(wins)} of ${f.number(games)} won`,
    bestRate: "Best 3BV/s",
    bestEfficiency: "Best efficiency",
    meanOfWins: (count: number) => `Average, last ${count} wins`,
    meanOfScores: (count: number) => `Average, last ${count} scores`,
    allGames: "See these games in your history",
    others: "Your other levels at a glance",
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
    best: "Personal best",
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
    empty: "Every game you finish shows up here, with its replay.",
    noMatch: "No games match those filters.",
    unsorted: "Only wins can be sorted that way, so these are newest first.",
    note:
      `We keep games for ${n.gameLifeDays} days, and personal bests for as long as we keep your records.`,
  },
};
