export const enFigures = {
  title: "Statistics",
  more: "All the figures, and what they mean",
  about: {
    time: "How long the clock ran.",
    bbbv: "The fewest clicks that clear the board without chords.",
    rate: "Speed: the 3BV cleared per second.",
    clicks: "Every click, including those that did nothing.",
    efficiency: "The 3BV cleared per click.",
  },
  estimate: {
    label: "Est. time",
    about: "What the whole board would have taken at this pace.",
  },
  counts: {
    "left-clicks": { label: "Left clicks", about: "Clicks to open a cell." },
    "right-clicks": {
      label: "Right clicks",
      about: "Clicks to mark a cell, or to use a detector.",
    },
    chords: {
      label: "Chords",
      about: "Clicks that open all the cells around a number.",
    },
    zini: {
      label: "ZiNi",
      about: "An estimate of the fewest clicks with flags and chords.",
    },
    "human-zini": {
      label: "Human ZiNi",
      about:
        "Like ZiNi, but playing as a person would: blank areas first, then chords on open cells.",
    },
    openings: { label: "Openings", about: "Connected areas of blank cells." },
    islands: {
      label: "Islands",
      about: "Groups of numbers that touch no opening.",
    },
  },
  clickRate: { label: "Clicks/s", about: "Clicks per second." },
  correctness: {
    label: "Correctness",
    about:
      "The share of useful clicks: those that opened cells or flagged a new mine.",
  },
  throughput: {
    label: "Throughput",
    about: "The 3BV cleared per useful click.",
  },
};
