import { MAX_RECORDINGS } from "../../../engine/replays/recorded.ts";
import { enFigures } from "./figures.ts";
import { f, n, noun } from "./phrases.ts";

export const enReplays = {
  replay: {
    title: "Replay",
    first: "First",
    previous: "Previous",
    next: "Next",
    last: "Last",
    play: "Play",
    stop: "Stop",
    position: "Move",
    step: (move: number, moves: number) =>
      `Move ${f.number(move)} of ${f.number(moves)}.`,
    move: (move: number) => `Move ${f.number(move)}`,
    helped: {
      nudge: "Asked for a nudge.",
      hint: "Asked for a hint.",
      odds: "Asked for the odds.",
    },
    guesses: "Guesses",
    noGuesses: "None: every cell was provably safe when it was opened.",
    unjudged: (move: number) =>
      `From move ${f.number(move)} on, the game was too much work to judge.`,
    toGame: "The result",
    speed: "Speed",
    showOdds: "Show odds",
    hideOdds: "Hide odds",
    noOdds: "A paused board is hidden, and has no odds.",
    share: "Link to this step",
    copy: "Share step",
    offline: "The connection is lost, so the replay has stopped.",
    gone: "This game is no longer there, so the replay has stopped.",
    retrying: "The server is busy. The replay will go on in a moment.",
    busy: "The server did not send the next moves. Try again in a moment.",
    results: { won: "Won", lost: "Lost", unfinished: "Unfinished" },
    progress: (solved: number, bbbv: number, time: string) =>
      `3BV over time: ${f.number(solved)} of ${f.number(bbbv)} in ${time}.`,
    ticks: "Ticks mark guesses.",
    wrongFlags: "Wrong flags",
    wrongFlag: (cell: string) => `${cell} was flagged, but has no mine.`,
    wasted: "Wasted clicks",
    idleClick: (cell: string) => `The click on ${cell} changed nothing.`,
    idleChord: (cell: string) => `The chord on ${cell} opened nothing.`,
    offBoardClicks: (count: number) =>
      `${noun("click")(count)} fell beside the board.`,
    hesitations: "Longest hesitations",
    waited: (time: string) => `It took ${time} to make.`,
    none: "None.",
    unlisted: (count: number) => `The list leaves out ${f.number(count)} more.`,
  },

  recordings: {
    title: "Your recordings",
    file: "An AVF, EVF, RMV or RAWVF file",
    watch: "Watch the replay",
    kept:
      `Your newest ${MAX_RECORDINGS} recordings are kept, each for ${n.gameLifeDays} days. Anyone who has a recording’s link can watch it. None is ranked.`,
    none: "There are none yet.",
    untitled: (format: string) => `${format} recording`,
    result: "Result",
    importedOn: "Brought",
    remove: "Remove this recording",
    removed: "The recording is removed.",
    notYours: "Only whoever brought a recording can remove it.",
    stops: "The recording stops here, with the game unfinished.",
    gone:
      `There is no such recording. One is kept for ${n.gameLifeDays} days, unless it is removed or makes way for newer ones.`,
  },

  recordingRemoval: {
    question: "Remove this recording?",
    warning: "This cannot be undone, and its link will stop working.",
    keep: "Keep it",
  },

  figures: enFigures,
};
