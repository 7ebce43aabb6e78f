// The lists of what went wrong or slowly, each entry leading to its step.
import { cellName } from "../../engine/board/grid.ts";
import { totalClicks } from "../../engine/replays/figures.ts";
import type { Guess } from "../../engine/replays/review.ts";
import type { Slip } from "../../engine/rules/game.ts";
import { guessWords } from "../learn/loss-speech.ts";
import { seatName } from "../matches/seat-name.ts";
import type { Html } from "../parts/html.ts";
import { sentences } from "../parts/sentences.ts";
import type { GameScreen } from "../play/screen.ts";
import type { Words } from "../words/en.ts";
import { type Frame, stepQuery } from "./subject.ts";

/** A list stops here, or a game of 50,000 wasted clicks would swell its page. */
const MAX_ENTRIES = 200;

export function Review({ subject, screen }: Frame): Html {
  const { w, view } = screen;
  const { replay, review, offBoardClicks } = subject.analysis;
  const { guesses, wrongFlags, wasted, hesitations } = review;
  const offBoard = totalClicks(offBoardClicks);
  const waits = new Map(hesitations.map(({ move, waitMs }) => [move, waitMs]));
  const moveAt = (number: number): { verb: string; cell: string } => {
    const { move } = replay.moves[number - 1];
    const cell = "cell" in move ? cellName(view.options, move.cell) : "";
    return { verb: move.verb, cell };
  };
  const list = { w, path: subject.path };
  if (review.slips) {
    return <Slips {...list} screen={screen} slips={review.slips} />;
  }
  return (
    <div id="review">
      {guesses && (
        <List
          {...list}
          id="guesses"
          title={w.replay.guesses}
          moves={[...guesses.found.keys()]}
          say={(move) => guessWords(w, view, guesses.found.get(move)!)}
          guessOf={(move) => guesses.found.get(move)!}
          note={guesses.unjudgedFrom
            ? w.replay.unjudged(guesses.unjudgedFrom)
            : guesses.found.size === 0
            ? w.replay.noGuesses
            : !!view.forcedGuesses && w.fair.inReview}
          open
        />
      )}
      <List
        {...list}
        id="wrong-flags"
        title={w.replay.wrongFlags}
        moves={wrongFlags}
        say={(move) => w.replay.wrongFlag(moveAt(move).cell)}
      />
      <List
        {...list}
        id="wasted"
        title={w.replay.wasted}
        moves={wasted}
        count={wasted.length + offBoard}
        say={(move) => {
          const { verb, cell } = moveAt(move);
          return w.replay[verb === "chord" ? "idleChord" : "idleClick"](cell);
        }}
        note={offBoard > 0 && w.replay.offBoardClicks(offBoard)}
      />
      <List
        {...list}
        id="hesitations"
        title={w.replay.hesitations}
        moves={[...waits.keys()]}
        say={(move) =>
          w.replay.waited(w.units.margin(waits.get(move)!), moveAt(move).cell)}
      />
    </div>
  );
}

/** For a game in turns: where each player helped the other. */
function Slips(
  { screen: { match, view }, slips, ...list }: Pick<ListProps, "w" | "path"> & {
    screen: GameScreen;
    slips: readonly Slip[];
  },
): Html {
  const { w } = list;
  return (
    <div id="review">
      {(["passed-over", "gave-opening"] as const).map((kind) => {
        const byMove = new Map(
          slips.filter((slip) => slip.kind === kind).map((
            slip,
          ) => [slip.move, slip]),
        );
        const say = (move: number): string => {
          const { seat, cell } = byMove.get(move)!;
          const row = match?.rows[seat];
          return w.duel.slips[kind](
            row ? seatName(w, row) : w.spectator.somebody,
            cellName(view.options, cell),
          );
        };
        return (
          <List
            {...list}
            id={kind}
            title={w.duel.slipTitles[kind]}
            moves={[...byMove.keys()]}
            say={say}
            open
          />
        );
      })}
    </div>
  );
}

type ListProps = {
  w: Words;
  path: string;
  id: string;
  title: string;
  moves: readonly number[];
  /** Given where some are not moves, and so cannot be listed. */
  count?: number;
  say: (move: number) => string;
  guessOf?: (move: number) => Guess;
  note?: string | false;
  open?: boolean;
};

function List(props: ListProps): Html {
  const { w, path, id, title, moves, count = moves.length, note } = props;
  const entries = moves.slice(0, MAX_ENTRIES).map((move) => (
    <li data-guess={props.guessOf?.(move).kind}>
      <a href={path + stepQuery(move, false, "next")} data-move={move}>
        {w.replay.move(move)}
      </a>{" "}
      {props.say(move)}
    </li>
  ));
  const unlisted = moves.length - entries.length;
  const notes = sentences(w, [
    unlisted > 0 && w.replay.unlisted(unlisted),
    note || (count === 0 && w.replay.none),
  ]);
  return (
    <details id={id} open={props.open}>
      <summary>
        {title} <b data-value={count}>{w.format.number(count)}</b>
      </summary>
      {entries.length > 0 && <ul>{entries}</ul>}
      {notes && <p class="note">{notes}</p>}
    </details>
  );
}
