import { fitsMbf } from "../../engine/formats/mbf.ts";
import type { PlayFigures } from "../../engine/replays/figures.ts";
import { DailyDetails, DailyOutcome } from "../daily/ending.tsx";
import type { DailyFacts } from "../daily/facts.ts";
import { LossExplanation } from "../learn/loss-explanation.tsx";
import { MatchPlace, MatchResults } from "../matches/game-parts.tsx";
import type { FormState } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { HallOfFameEntry } from "../records/naming.tsx";
import { type EntryFacts, standingWords } from "../records/speech.ts";
import { variantView } from "../variants/variant-views.ts";
import { endActions } from "./end-actions.tsx";
import { FoldedFigures } from "./game-figures.tsx";
import type { PartProps } from "./screen.ts";
import { ShareLink } from "./share-link.tsx";
import { sourceView } from "./source-views.ts";
import { causeWords } from "./speech/ending.ts";
import { fairWords } from "./speech/fair-guesses.ts";

/** One main button and two more. The others unfold. */
const ACTIONS_SHOWN = 3;

/** What the end screen needs to know beyond the board. */
export type EndFacts = {
  readonly personalBest: boolean;
  /** Absent while the board is secret. */
  readonly shareUrl?: string;
  /** Only for the player of a ranked game. */
  readonly entry?: EntryFacts;
  /** Its player gave up a race that still runs, and so may not see its mines. */
  readonly isBoardSecret: boolean;
  /** For a spectator: the player has undone this ending, and plays on. */
  readonly isUndone?: boolean;
  readonly suggestsRecovery: boolean;
  /** Only for the player of a daily game. */
  readonly daily?: DailyFacts;
  /** Absent where the game's moves cannot be read. */
  readonly figures?: PlayFigures;
};

type EndPanelProps = PartProps & { endFacts?: EndFacts; naming?: FormState };

export function EndPanel(
  { screen, swap, endFacts, naming }: EndPanelProps,
): Html {
  const { w, view } = screen;
  const { EndActions } = sourceView(view.options);
  const entry = endFacts?.entry;
  const { Ending, wonTitle } = variantView(view.options);
  return (
    <section
      id="ending"
      hidden={!endFacts}
      data-result={endFacts && view.status}
      aria-labelledby={endFacts && "outcome"}
      hx-swap-oob={swap}
    >
      {endFacts && Ending && <Ending screen={screen} />}
      {endFacts && !Ending && (
        <>
          <h2 id="outcome">
            {view.status === "won"
              ? wonTitle?.(w, view) ?? w.ending.wonTitle
              : w.ending.lostTitle}{" "}
            {endFacts.personalBest && <mark>{w.ending.personalBest}</mark>}
          </h2>
          <p class="cause">
            <span id="cause">{causeWords(w, view)}</span>{" "}
            {entry && <b id="standing">{standingWords(w, entry)}</b>}
            <MatchPlace screen={screen} />
          </p>
          {endFacts.isUndone && (
            <p id="undone" class="note">{w.spectator.undone}</p>
          )}
          {view.isMistimed && <p class="note">{w.say.mistimed}</p>}
          <LossExplanation screen={screen} />
          {view.forcedGuesses !== undefined && (
            <p id="forced-guesses" class="note" data-value={view.forcedGuesses}>
              {fairWords(w, view)}
            </p>
          )}
          {EndActions && screen.playable
            ? <EndActions screen={screen} />
            : (
              <WhatNext
                screen={screen}
                swap={swap}
                endFacts={endFacts}
                naming={naming}
              />
            )}
        </>
      )}
    </section>
  );
}

/** The buttons, the hall of fame, and what unfolds. */
function WhatNext(
  { screen, swap, endFacts, naming }: EndPanelProps & { endFacts: EndFacts },
): Html {
  const { w, view } = screen;
  const { entry, figures, shareUrl, isBoardSecret, daily } = endFacts;
  const hasBoard = view.dealt && !isBoardSecret;
  const actions = endActions(screen, { hasBoard, daily });
  const results = MatchResults({ screen });
  // What each player did matters more than a third button, and a phone has room for one of them.
  const shown = results ? ACTIONS_SHOWN - 1 : ACTIONS_SHOWN;
  const folded = actions.slice(shown);
  return (
    <>
      {daily && <DailyOutcome w={w} facts={daily} />}
      <div class="actions">{actions.slice(0, shown)}</div>
      {daily && <DailyDetails w={w} facts={daily} />}
      {results}
      {entry && (
        <HallOfFameEntry
          screen={screen}
          swap={swap}
          entry={entry}
          naming={naming}
        />
      )}
      {endFacts.suggestsRecovery && (
        <p class="note">
          <a href="/devices#recovery">{w.devices.suggestion}</a>
        </p>
      )}
      {hasBoard && (
        <div class="folds">
          <FoldedFigures screen={screen} figures={figures} />
          <details id="more-actions">
            <summary>{w.ending.more}</summary>
            <div class="stack">
              {folded.length > 0 && <div class="actions">{folded}</div>}
              <ShareLink
                screen={screen}
                url={shareUrl}
                label={w.ending.share}
              />
              <Downloads screen={screen} />
            </div>
          </details>
        </div>
      )}
    </>
  );
}

function Downloads({ screen: { w, id, view } }: PartProps): Html | null {
  if (view.options.variant.boards === "own") return null;
  return (
    <p class="note downloads">
      {w.ending.download}
      <a href={`/games/${id}/board.txt`} download>{w.ending.asText}</a>
      {fitsMbf(view.options) && (
        <a href={`/games/${id}/board.mbf`} download>MBF</a>
      )}
    </p>
  );
}
