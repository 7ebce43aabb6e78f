export const enFigures = {
  more: "More figures, and what they mean",
  about: {
    time: "How long the clock ran.",
    bbbv: "The fewest clicks that clear the board without chords.",
    rate: "The 3BV solved each second.",
    clicks: "All clicks, wasted ones too.",
    efficiency: "The 3BV solved for each click.",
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
      about: "Clicks to open all around a number.",
    },
    zini: {
      label: "ZiNi",
      about: "An estimate of the fewest clicks with flags and chords.",
    },
    "human-zini": {
      label: "Human ZiNi",
      about:
        "The same, taking the openings first and chording only open cells.",
    },
    openings: { label: "Openings", about: "Connected areas of blank cells." },
    islands: {
      label: "Islands",
      about: "Groups of numbers that touch no opening.",
    },
  },
  clickRate: { label: "Clicks/s", about: "All clicks, for each second." },
  correctness: {
    label: "Correctness",
    about:
      "The share of clicks that were effective: opened cells or flagged a new mine.",
  },
  throughput: {
    label: "Throughput",
    about: "The 3BV solved for each effective click.",
  },
};
