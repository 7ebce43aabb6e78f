import type { LatestGame } from "../../engine/accounts/player.ts";
import type { PastGame } from "../../engine/records/history.ts";
import { currentVariant } from "../../engine/variants/variants.ts";
import { BackToGame } from "../parts/back-to-game.tsx";
import { Emblem } from "../parts/emblem.tsx";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import { Page } from "../parts/page.tsx";
import type { Visitor } from "../parts/visitor.ts";
import { gameTitle } from "../play/speech/titles.ts";
import { PastResult } from "../records/past-result.tsx";
import { variantView } from "../variants/variant-views.ts";
import type { Words } from "../words/en.ts";

/** A result, with its game while that is stored. */
type RecentGame = LatestGame & { readonly past?: PastGame };

export function GoodbyePage(
  { visitor, latest, game }: {
    visitor: Visitor;
    latest: readonly RecentGame[];
    game?: string;
  },
): Html {
  const { w } = visitor;
  return (
    <Page visitor={visitor} title={w.goodbye.title}>
      <div class="column">
        <div class="hero">
          <Emblem signs="1F1" />
          <h1>{w.goodbye.title}</h1>
          <BackToGame w={w} game={game} class="button primary" />
        </div>
        {latest.length > 0 && (
          <section class="card">
            <h2>{w.goodbye.latest}</h2>
            <Results visitor={visitor} games={latest} />
          </section>
        )}
      </div>
    </Page>
  );
}

function titleOf(w: Words, { mode, level, origin }: LatestGame): string {
  if (origin === "daily") return w.origins.daily;
  const { title } = variantView({ variant: currentVariant(mode) });
  return title?.(w) ?? w.levels[level];
}

function resultOf(w: Words, played: LatestGame): string {
  const { won, origin, round, mode, score } = played;
  const cleared = origin === "race" ? "finished" : "won";
  const result = round
    ? w.units.round(round)
    : w.history.results[won ? cleared : "lost"];
  return currentVariant(mode).scored
    ? result + w.comma + w.units.points(score)
    : result;
}

function Results(
  { visitor: { w, settings }, games }: {
    visitor: Visitor;
    games: readonly RecentGame[];
  },
): Html {
  const { game, result } = w.stats;
  return (
    <div class="results">
      <HtmlTable headings={[game, result, w.ending.time, w.leaderboard.date]}>
        {games.map(({ past, ...played }) => (
          <tr>
            <th scope="row">
              {past
                ? (
                  <a href={`/games/${played.game}`}>
                    {gameTitle(w, past.options)}
                  </a>
                )
                : titleOf(w, played)}
            </th>
            <td>
              {past && !currentVariant(played.mode).scored
                ? <PastResult w={w} game={past} />
                : resultOf(w, played)}
            </td>
            <td>{w.units.time(played.elapsedMs)}</td>
            <td>{w.format.date(played.endedAt, settings.time_zone)}</td>
          </tr>
        ))}
      </HtmlTable>
    </div>
  );
}
