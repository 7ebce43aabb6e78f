// The front page's entries for matches that wait for the player.
import type { MatchView } from "../../engine/matches/view.ts";
import { EntryLabel } from "../parts/entry.tsx";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";
import { kindView } from "./kinds.ts";

/** The front page has room for so many. The rest are under Together. */
const MAX_SHOWN = 2;

export type WaitingMatch = { readonly match: MatchView; readonly news: string };

export function waitingMatches(
  w: Words,
  matches: readonly MatchView[],
): WaitingMatch[] {
  return matches.flatMap((match) => {
    const news = kindView(match).waiting?.(w, match);
    return news ? { match, news } : [];
  }).slice(0, MAX_SHOWN);
}

export function WaitingEntry(
  { w, match, news }: WaitingMatch & { w: Words },
): Html {
  const kind = kindView(match);
  const { game, isDone } = match.own ?? {};
  return (
    <a
      class="button entry"
      data-place="together"
      href={game && !isDone ? `/games/${game}` : kind.path(match)}
    >
      <EntryLabel icon={kind.icon} title={news} about={kind.title(w, match)} />
    </a>
  );
}
