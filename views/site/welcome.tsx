import type { DailyStanding } from "../../engine/daily/standing.ts";
import type { Suggestion } from "../../engine/learn/suggestion.ts";
import type { MatchView } from "../../engine/matches/view.ts";
import { LEVELS, MAIN_LEVELS, type Shape } from "../../engine/rules/levels.ts";
import { COMPUTER_PATH } from "../matches/paths.ts";
import { WaitingEntry, waitingMatches } from "../matches/waiting.tsx";
import { Emblem } from "../parts/emblem.tsx";
import { Expiry } from "../parts/expiry.tsx";
import { Checkbox, Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import { NewGameForm } from "../parts/new-game-form.tsx";
import { Page } from "../parts/page.tsx";
import { titleFrom } from "../parts/sentences.ts";
import { usualOptions } from "../parts/settings.ts";
import type { Visitor } from "../parts/visitor.ts";
import { scoredOffers } from "../play/new-game.tsx";
import { gameTitle } from "../play/speech/titles.ts";
import type { Words } from "../words/en.ts";
import {
  DailyEntry,
  FriendsEntry,
  LearnEntry,
  UnfinishedEntry,
  type UnfinishedGame,
} from "./today.tsx";

type WelcomeProps = {
  visitor: Visitor;
  name?: string;
  /** They have not made a move in any game yet. */
  isNewcomer: boolean;
  unfinished: readonly UnfinishedGame[];
  /** Whether "Press any key" resumes the first of those, or starts a new game. */
  resumesGame: boolean;
  daily: DailyStanding;
  suggestion: Suggestion;
  /** The player's matches that may be waiting for them. */
  matches: readonly MatchView[];
};

/** The corner of a game, whose numbers and flags agree. */
const FIELD_ART = [".1F###", ".123##", "..1F3#", "..112#"];

function shapeWords(w: Words, { width, height, mines }: Shape): string {
  return w.units.shape(width, height, mines);
}

export function WelcomePage(props: WelcomeProps): Html {
  const { visitor, unfinished, resumesGame } = props;
  const { w } = visitor;
  const resumed = resumesGame ? unfinished[0] : undefined;
  const [next, ...older] = unfinished.filter((each) => each !== resumed);
  const waiting = waitingMatches(w, props.matches);
  return (
    <Page
      visitor={visitor}
      title={waiting.at(0)?.news}
      scripts={["echo", "welcome", "out-of-date"]}
      head={<Expiry inMs={props.daily.changesAt - props.daily.now} />}
    >
      <div class="front">
        <div class="hero">
          <div class="start">
            <h1>{w.title}</h1>
            <Greeting {...props} />
            <AnyKey visitor={visitor} resumed={resumed} />
            <Levels visitor={visitor} />
          </div>
          <div class="field-art">
            {FIELD_ART.map((signs) => <Emblem signs={signs} />)}
          </div>
        </div>
        <div id="today" class="entries">
          {waiting.map((each) => <WaitingEntry w={w} {...each} />)}
          {next && <UnfinishedEntry visitor={visitor} game={next} />}
          <DailyEntry w={w} daily={props.daily} />
          <FriendsEntry visitor={visitor} />
          <LearnEntry w={w} {...props} />
        </div>
        <h2>{w.welcome.moreWays}</h2>
        <MoreWays w={w} name={props.name} />
        {older.length > 0 && (
          <>
            <h2>{w.welcome.olderGames}</h2>
            <div class="entries">
              {older.map((game) => (
                <UnfinishedEntry visitor={visitor} game={game} />
              ))}
            </div>
          </>
        )}
        {props.isNewcomer && (
          <p class="note">
            {w.welcome.playedBefore}
            {w.space}
            <a href="/devices#join">{w.settings.enterCode}</a>
          </p>
        )}
      </div>
    </Page>
  );
}

function Greeting({ visitor: { w }, name, isNewcomer }: WelcomeProps): Html {
  if (isNewcomer) return <p>{w.tagline}</p>;
  const { before, after } = w.welcome.backAs;
  return (
    <p id="greeting">
      {name
        ? (
          <>
            {before}
            <bdi>{name}</bdi>
            {after}
          </>
        )
        : w.welcome.back}
    </p>
  );
}

function AnyKey(
  { visitor, resumed }: { visitor: Visitor; resumed?: UnfinishedGame },
): Html {
  const { w, settings } = visitor;
  const usual = usualOptions(settings);
  const label = (about: string[]): Html => (
    <>
      <strong class="for-keys">{w.welcome.anyKey}</strong>{" "}
      <strong class="for-touch">{w.welcome.tap}</strong>{" "}
      <span>{titleFrom(about)}</span>
    </>
  );
  if (!resumed) {
    return (
      <NewGameForm options={usual} settings={settings}>
        <button id="any-key" type="submit" class="primary" autofocus>
          {label([gameTitle(w, usual), shapeWords(w, usual)])}
        </button>
      </NewGameForm>
    );
  }
  return (
    <>
      <a
        id="any-key"
        class="button primary"
        href={`/games/${resumed.id}`}
        autofocus
      >
        {label([w.welcome.resume, gameTitle(w, resumed.options)])}
      </a>
      {/* Otherwise the usual game is among the levels below. */}
      {!MAIN_LEVELS.some((level) => level === usual.level) && (
        <NewGameForm options={usual} settings={settings}>
          <button type="submit">
            {titleFrom([w.game.newGame, gameTitle(w, usual)])}
          </button>
        </NewGameForm>
      )}
    </>
  );
}

function Levels({ visitor: { w, settings } }: { visitor: Visitor }): Html {
  return (
    <form class="stack" method="post" action="/games">
      <Hidden values={{ chain: settings.chain }} />
      <div class="levels" role="group" aria-label={w.game.newGame}>
        {MAIN_LEVELS.map((level) => (
          <button type="submit" name="level" value={level}>
            <strong>{w.levels[level]}</strong>{" "}
            <span>{w.units.mines(LEVELS[level].mines)}</span>
          </button>
        ))}
      </div>
      <Checkbox
        form={{ values: settings }}
        name="no_guess"
        label={w.form.noGuess}
      />
      {settings.chain && <p class="note">{w.form.chain}</p>}
    </form>
  );
}

/** One card for each other way to play. */
function MoreWays({ w, name }: { w: Words; name?: string }): Html {
  const say = w.welcome;
  return (
    <div id="more-ways" class="entries">
      {scoredOffers(w).map((offer) => (
        <ScoredCard w={w} name={name} {...offer} />
      ))}
      <section class="card" data-place="together">
        <h3 id="computer">
          <Icon name="together" />
          {w.match.computer.title}
        </h3>
        <p>{w.match.computer.about}</p>
        <div class="actions">
          <a class="button" href={COMPUTER_PATH} aria-describedby="computer">
            {w.match.computer.choose}
          </a>
        </div>
      </section>
      <section class="card">
        <h3 id="own-board">
          <Icon name="board" />
          {say.ownBoard}
        </h3>
        <p>{say.ownBoardAbout}</p>
        <div class="actions">
          <a class="button" href="/new" aria-describedby="own-board">
            {say.choose}
          </a>
        </div>
      </section>
    </div>
  );
}

/** These games need a name, so without one the card leads to the form that asks. */
function ScoredCard(
  { w, name, mode, title, about }:
    & { w: Words; name?: string }
    & ReturnType<typeof scoredOffers>[number],
): Html {
  const form = `/new?mode=${mode}`;
  const heading = `${mode}-title`;
  return (
    <section class="card" data-place="records">
      <h3 id={heading}>
        <Icon name="score" />
        {title}
      </h3>
      <p>{about}</p>
      {name
        ? (
          <form class="actions" method="post" action="/games">
            <Hidden values={{ mode, name }} />
            <button type="submit" aria-describedby={heading}>
              {w.form.start}
            </button>
            <a href={form} aria-describedby={heading}>{w.welcome.options}</a>
          </form>
        )
        : (
          <div class="actions">
            <a class="button" href={form} aria-describedby={heading}>
              {w.welcome.nameFirst}
            </a>
          </div>
        )}
    </section>
  );
}
