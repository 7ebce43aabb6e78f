// The front page's entries: what there is to do today, besides a new game.
import { cellCount } from "../../engine/board/grid.ts";
import type { DailyStanding } from "../../engine/daily/standing.ts";
import type { Suggestion } from "../../engine/learn/suggestion.ts";
import { drillIdOf } from "../../engine/learn/drills.ts";
import type { Options } from "../../engine/rules/game.ts";
import { teaserWords } from "../daily/speech.ts";
import { PuzzleForm } from "../learn/puzzles/form.tsx";
import { EntryLabel } from "../parts/entry.tsx";
import { Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { titleFrom } from "../parts/sentences.ts";
import type { Visitor } from "../parts/visitor.ts";
import { gameTitle } from "../play/speech/titles.ts";
import type { Words } from "../words/en.ts";

export type UnfinishedGame = {
  readonly id: string;
  readonly options: Options;
  readonly isPaused: boolean;
  readonly openedCells: number;
  readonly movedAt: number;
};

/** How far a game has got, and when: what tells it from another of its level. */
function unfinishedWords(
  { w, settings }: Visitor,
  { options, isPaused, openedCells, movedAt }: UnfinishedGame,
): string {
  const share = openedCells / (cellCount(options) - options.mines);
  return titleFrom([
    isPaused && w.welcome.paused,
    w.welcome.cleared(Math.floor(share * 100) / 100),
    w.format.dateAndTime(movedAt, settings.time_zone),
  ]);
}

export function UnfinishedEntry(
  { visitor, game }: { visitor: Visitor; game: UnfinishedGame },
): Html {
  const { w } = visitor;
  return (
    <a class="button entry" data-place="play" href={`/games/${game.id}`}>
      <EntryLabel
        icon="resume"
        title={w.welcome.goOn(gameTitle(w, game.options))}
        about={unfinishedWords(visitor, game)}
      />
    </a>
  );
}

export function DailyEntry(
  { w, daily }: { w: Words; daily: DailyStanding },
): Html {
  return (
    <a class="button entry" data-place="daily" href="/daily">
      <EntryLabel
        icon="daily"
        title={w.welcome.todaysBoard}
        about={teaserWords(w, daily)}
      />
    </a>
  );
}

export function FriendsEntry(
  { visitor: { w, settings: { level } } }: { visitor: Visitor },
): Html {
  return (
    <form method="post" action="/races">
      <Hidden values={{ ask: true, level: level !== "custom" && level }} />
      <button type="submit" class="entry" data-place="together">
        <EntryLabel
          icon="together"
          title={w.race.title}
          about={w.race.teaser}
        />
      </button>
    </form>
  );
}

type LearnProps = { w: Words; suggestion: Suggestion; isNewcomer: boolean };

export function LearnEntry({ w, suggestion, isNewcomer }: LearnProps): Html {
  const say = w.welcome;
  if (suggestion.kind === "puzzles") {
    const due = suggestion.due.map((idea) => w.learn.lessons[idea].title);
    const { entry, entryAbout, start, teaser } = w.puzzles;
    return (
      <PuzzleForm puzzle="next">
        <button type="submit" class="entry" data-place="learn">
          <EntryLabel
            icon="learn"
            title={due.length > 0 ? entry : start}
            about={due.length > 0 ? entryAbout(due) : teaser}
          />
        </button>
      </PuzzleForm>
    );
  }
  const { name, value, title, about } = suggestion.kind === "drill"
    ? {
      name: "drill",
      value: drillIdOf(suggestion.drill.options),
      title: say.drill,
      about: say.drillAbout,
    }
    : {
      name: "lesson",
      value: suggestion.lesson,
      title: isNewcomer ? say.firstLesson : say.nextLesson,
      about: w.learn.lessons[suggestion.lesson].title,
    };
  return (
    <form method="post" action="/games">
      <button
        type="submit"
        class="entry"
        data-place="learn"
        name={name}
        value={value}
      >
        <EntryLabel
          icon="learn"
          title={title}
          about={about}
        />
      </button>
    </form>
  );
}
