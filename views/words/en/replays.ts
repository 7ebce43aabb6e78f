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
    noGuesses:
      "No guesses: the numbers showed that every opened cell was safe.",
    unjudged: (move: number) =>
      `From move ${
        f.number(move)
      } on, the game was too complex to check for guesses.`,
    toGame: "The result",
    speed: "Speed",
    showOdds: "Show odds",
    hideOdds: "Hide odds",
    noOdds: "The game was paused here, so there are no odds to show.",
    share: "Link to this step",
    copy: "Share step",
    offline: "The connection is lost, so the replay has stopped.",
    gone: "This game is no longer available, so the replay has stopped.",
    retrying: "The server is busy. The replay will go on in a moment.",
    busy: "We couldn’t load the next moves. Try again in a moment.",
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
      `${noun("click")(count)} missed the board.`,
    hesitations: "Longest hesitations",
    waited: (time: string, cell: string): string =>
      `A wait of ${time} came before ${cell ? `the click on ${cell}` : "it"}.`,
    none: "None.",
    unlisted: (count: number) => `The list leaves out ${f.number(count)} more.`,
  },

  recordings: {
    title: "Your recordings",
    file: "An AVF, EVF, RMV or RAWVF file",
    watch: "Watch the replay",
    kept:
      `Your newest ${MAX_RECORDINGS} recordings are kept, each for ${n.gameLifeDays} days. Anyone who has a recording’s link can watch it. Recordings aren’t ranked.`,
    none: "You haven’t uploaded any yet.",
    untitled: (format: string) => `${format} recording`,
    result: "Result",
    importedOn: "Uploaded",
    remove: "Remove this recording",
    removed: "The recording is removed.",
    notYours: "Only the person who uploaded a recording can remove it.",
    stops: "The recording stops here, with the game unfinished.",
    gone:
      `We can’t find that recording. Recordings are kept for ${n.gameLifeDays} days, unless they are removed or replaced by newer ones.`,
  },

  recordingRemoval: {
    question: "Remove this recording?",
    warning: "This cannot be undone, and its link will stop working.",
    keep: "Keep it",
  },

  figures: enFigures,
};
