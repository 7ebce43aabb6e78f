import type { Options } from "../../engine/rules/game.ts";
import { LEVEL_NAMES, LEVELS, type Shape } from "../../engine/rules/levels.ts";
import { Checkbox, Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import { NewGameForm } from "../parts/new-game-form.tsx";
import { Page } from "../parts/page.tsx";
import { usualOptions } from "../parts/settings.ts";
import type { Visitor } from "../parts/visitor.ts";
import { ScoredForm } from "../play/new-game.tsx";
import { gameTitle } from "../play/speech/titles.ts";
import type { Words } from "../words/en.ts";

type Unfinished = { id: string; options: Options; isPaused: boolean };

type WelcomeProps = {
  visitor: Visitor;
  name?: string;
  unfinished: readonly Unfinished[];
  /** Whether "Press any key" resumes the first of those, or starts a new game. */
  resumesGame: boolean;
};

function shapeWords(w: Words, { width, height, mines }: Shape): string {
  return w.units.shape(width, height, mines);
}

export function WelcomePage(props: WelcomeProps): Html {
  const { visitor, name, resumesGame } = props;
  const { w, settings } = visitor;
  const usual = usualOptions(settings);
  const unfinished = resumesGame ? props.unfinished[0] : undefined;
  const others = props.unfinished.filter((each) => each !== unfinished);
  const invitation = (about: string): Html => (
    <>
      <strong class="for-keys">{w.welcome.anyKey}</strong>{" "}
      <strong class="for-touch">{w.welcome.tap}</strong> <span>{about}</span>
    </>
  );
  return (
    <Page visitor={visitor} scripts={["echo", "welcome", "out-of-date"]}>
      <div class="hero">
        <div class="emblem" aria-hidden="true">
          <span>1</span>
          <span>
            <Icon name="flag" />
          </span>
          <span>
            <Icon name="mine" />
          </span>
          <span>2</span>
        </div>
        <h1>{w.title}</h1>
        <p>{w.tagline}</p>
        {unfinished
          ? (
            <a
              id="any-key"
              class="button primary"
              href={`/games/${unfinished.id}`}
              autofocus
            >
              {invitation(
                `${w.welcome.resume} · ${gameTitle(w, unfinished.options)}`,
              )}
            </a>
          )
          : (
            <NewGameForm options={usual} settings={settings}>
              <button id="any-key" type="submit" class="primary" autofocus>
                {invitation(`${gameTitle(w, usual)} · ${shapeWords(w, usual)}`)}
              </button>
            </NewGameForm>
          )}
        {(unfinished || others.length > 0) && (
          <div class="others">
            {unfinished && (
              <NewGameForm options={usual} settings={settings}>
                <button type="submit">
                  {w.game.newGame} · {gameTitle(w, usual)}
                </button>
              </NewGameForm>
            )}
            {others.map(({ id, options, isPaused }) => (
              <a class="button" href={`/games/${id}`}>
                {isPaused ? w.welcome.paused : w.welcome.unfinished} ·{" "}
                {gameTitle(w, options)}
              </a>
            ))}
          </div>
        )}
        <a href="/learn">{w.learn.invitation}</a>
      </div>
      <div class="modes">
        <section class="card">
          <h2>
            <Icon name="flag" />
            {w.modes.classic}
          </h2>
          <Levels visitor={visitor} />
        </section>
        <section class="card">
          <h2>
            <Icon name="suits" />
            {w.modes.arcade}
          </h2>
          <ScoredForm w={w} form={{ values: { name } }} />
        </section>
      </div>
      <div class="more">
        <form method="post" action="/races">
          <Hidden
            values={{
              ask: true,
              level: usual.level !== "custom" && usual.level,
            }}
          />
          <button type="submit" class="card">
            <strong>{w.race.title}</strong> <span>{w.race.teaser}</span>
          </button>
        </form>
        {[
          ["/daily", w.origins.daily, w.welcome.daily],
          ["/new#custom", w.welcome.custom, w.welcome.customAbout],
          ["/new#bring", w.welcome.bring, w.welcome.importAbout],
        ].map(([href, title, about]) => (
          <a class="card" href={href}>
            <strong>{title}</strong> <span>{about}</span>
          </a>
        ))}
      </div>
    </Page>
  );
}

function Levels({ visitor: { w, settings } }: { visitor: Visitor }): Html {
  return (
    <form class="stack" method="post" action="/games">
      <Hidden values={{ chain: settings.chain }} />
      <div class="levels">
        {LEVEL_NAMES.map((level) => (
          <button type="submit" name="level" value={level}>
            <strong>{w.levels[level]}</strong>{" "}
            <span>{shapeWords(w, LEVELS[level])}</span>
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
