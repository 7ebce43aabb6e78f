import type { PlayFigures } from "../../engine/replays/figures.ts";
import { lessonOf } from "../../engine/rules/source.ts";
import { LessonActions } from "../learn/lesson.tsx";
import { LossExplanation } from "../learn/loss-explanation.tsx";
import { RaceActions } from "../matches/standings.tsx";
import { type FormState, Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { HallOfFameEntry } from "../records/naming.tsx";
import { type EntryFacts, standingWords } from "../records/speech.ts";
import { variantView } from "../variants/variant-views.ts";
import { GameFigures } from "./game-figures.tsx";
import { ButtonForm } from "./move-fields.tsx";
import { RestartForm } from "./restart.tsx";
import { commandAttributes, type PartProps } from "./screen.ts";
import { ShareLink } from "./share-link.tsx";
import { causeWords } from "./speech/ending.ts";

/** What the end screen needs to know beyond the board. */
export type EndFacts = {
  readonly personalBest: boolean;
  /** Absent while the board is secret. */
  readonly shareUrl?: string;
  /** Only for the player of a ranked game. */
  readonly entry?: EntryFacts;
  /** Its player gave up a race that still runs, and so may not see its mines. */
  readonly isBoardSecret: boolean;
  readonly suggestsRecovery: boolean;
  /** It is the player's own daily game, and its day's times are still kept. */
  readonly hasComparison: boolean;
  /** Absent where the game's moves cannot be read. */
  readonly figures?: PlayFigures;
};

type EndPanelProps = PartProps & { endFacts?: EndFacts; naming?: FormState };

export function EndPanel(
  { screen, swap, endFacts, naming }: EndPanelProps,
): Html {
  const { w, view } = screen;
  const lesson = screen.playable ? lessonOf(view.options) : undefined;
  const hasBoard = view.dealt && !lesson && !endFacts?.isBoardSecret;
  const entry = endFacts?.entry;
  return (
    <section
      id="ending"
      hidden={!endFacts}
      data-result={endFacts && view.status}
      aria-labelledby={endFacts && "outcome"}
      hx-swap-oob={swap}
    >
      {endFacts && (
        <>
          <h2 id="outcome">
            {view.status === "won" ? w.ending.wonTitle : w.ending.lostTitle}
            {" "}
            {endFacts.personalBest && <mark>{w.ending.personalBest}</mark>}
          </h2>
          <p>
            <span id="cause">{causeWords(w, view)}</span>{" "}
            {entry && <b id="standing">{standingWords(w, entry)}</b>}
          </p>
          {view.isMistimed && <p class="note">{w.say.mistimed}</p>}
          <LossExplanation screen={screen} />
          {lesson
            ? <LessonActions screen={screen} lesson={lesson} />
            : <NextActions screen={screen} hasBoard={hasBoard} {...endFacts} />}
          {hasBoard && (
            <GameFigures screen={screen} figures={endFacts.figures} />
          )}
          {entry && (
            <HallOfFameEntry screen={screen} entry={entry} naming={naming} />
          )}
          {endFacts.suggestsRecovery && (
            <p class="note">
              <a href="/devices#recovery">{w.devices.suggestion}</a>
            </p>
          )}
          {hasBoard && <BoardActions screen={screen} url={endFacts.shareUrl} />}
        </>
      )}
    </section>
  );
}

function NextActions(
  { screen, hasBoard, hasComparison }: PartProps & EndFacts & {
    hasBoard: boolean;
  },
): Html {
  const { w, id, view, playable } = screen;
  const { scored, verbs } = view.options.variant;
  return (
    <div class="actions">
      {playable && !screen.race && (
        <RestartForm screen={screen}>
          <button type="submit" class="primary">
            {variantView(view.options).playAgain(w)}
          </button>
        </RestartForm>
      )}
      {playable && hasBoard && !scored && verbs.has("undo") &&
        view.status === "lost" && (
        <ButtonForm screen={screen}>
          <button {...commandAttributes(screen, "undo")}>
            {w.game.verbs.undo}
          </button>
        </ButtonForm>
      )}
      {hasBoard && (
        <a class="button" href={`/games/${id}/replay`}>{w.ending.replay}</a>
      )}
      {hasComparison && <a class="button" href="/daily">{w.daily.compare}</a>}
      {playable && <RaceActions screen={screen} />}
    </div>
  );
}

function BoardActions(
  { screen, url }: PartProps & { url?: string },
): Html {
  const { w, id, view } = screen;
  const canBePlayedAgain = view.options.variant.boards !== "own";
  return (
    <>
      {canBePlayedAgain && (
        <form role="none" class="retry" method="post" action="/games">
          <Hidden values={{ retry: id }} />
          <button type="submit">
            {w.ending.retry} <small>{w.ending.retryNote}</small>
          </button>
        </form>
      )}
      <ShareLink screen={screen} url={url} label={w.ending.share} />
      {canBePlayedAgain && (
        <p class="note downloads">
          {w.ending.download}
          <a href={`/games/${id}/board.txt`} download>{w.ending.asText}</a>
          <a href={`/games/${id}/board.mbf`} download>MBF</a>
        </p>
      )}
    </>
  );
}
