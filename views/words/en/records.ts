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
    yours: (result: string) => `Your best, ${result}, is further down.`,
    watch: (name: string) => `Replay of the game by ${name}`,
    play: "Play",
  },

  stats: {
    empty: "Finish a ranked game, and your figures appear here.",
    note: "Practice games and unfinished games are not counted.",
    games: "Games",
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
    recent: "Recent games",
    game: "Game",
    result: "Result",
    won: "Won",
    lost: "Lost",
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
  },
};
