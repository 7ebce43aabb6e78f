import { f } from "./phrases.ts";

export const enReplay = {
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
    helped: { hint: "Asked for a hint.", odds: "Asked for the odds." },
    guesses: "Guesses",
    noGuesses: "None: every cell was provably safe when it was opened.",
    unjudged: (move: number) =>
      `From move ${f.number(move)} on, the game was too much work to judge.`,
    toGame: "The result",
  },
};
