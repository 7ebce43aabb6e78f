// Beside the board on a wide screen: the personal best, and the games just played.
import type { Html } from "../parts/html.ts";
import type { PartProps } from "../play/screen.ts";

export function SittingPanel(
  { screen: { w, sitting }, swap }: PartProps,
): Html {
  const { bestMs, games = [] } = sitting ?? {};
  return (
    <div id="sitting" hx-swap-oob={swap}>
      {bestMs !== undefined && (
        <p>
          {w.history.best}{" "}
          <b id="best" data-value={bestMs}>{w.units.time(bestMs)}</b>
        </p>
      )}
      {games.length > 0 && (
        <ol aria-label={w.coach.sitting}>
          {games.map(({ game, level, won, elapsedMs }) => (
            <li>
              <a href={`/games/${game}/replay`}>
                {w.levels[level]} · {w.history.results[won ? "won" : "lost"]}
              </a>{" "}
              {w.units.margin(elapsedMs)}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
