import { Hono } from "hono";
import { deviceRoutes } from "./accounts/devices.tsx";
import { clubRoutes } from "./clubs/clubs.tsx";
import { dailyRoutes } from "./daily/daily.tsx";
import { identify } from "./http/caller.ts";
import type { Env, Services } from "./http/context.ts";
import { ownFormsOnly } from "./http/forms.ts";
import { forgetLanguageQuery } from "./http/language.ts";
import { rateLimit } from "./http/limits.ts";
import { queriesInPaths } from "./http/lynx.ts";
import { recognition } from "./http/recognition.ts";
import { notFound } from "./http/refusals.ts";
import { lengthOfHead, replyToError } from "./http/replies.tsx";
import { slowLane } from "./http/slow-work.ts";
import { learnRoutes } from "./learn/learn.tsx";
import { matchRoutes } from "./matches/matches.ts";
import { downloadRoutes } from "./play/download.ts";
import { gameEventRoutes } from "./play/events.ts";
import { moveRoutes } from "./play/moves.tsx";
import { newGameRoutes } from "./play/new-game.tsx";
import { gameRoutes } from "./play/page.tsx";
import { historyRoutes } from "./records/history.tsx";
import { leaderboardRoutes } from "./records/leaderboard.tsx";
import { scoreRoutes } from "./records/score.tsx";
import { statsRoutes } from "./records/stats.tsx";
import { arrivalRoutes } from "./relocation/arrive.tsx";
import { leaveFor } from "./relocation/leave.tsx";
import { replayRoutes } from "./replays/replay.tsx";
import { goodbyeRoutes } from "./site/goodbye.tsx";
import { healthRoutes } from "./site/health.ts";
import { helpRoutes } from "./site/help.tsx";
import { homeRoutes } from "./site/home.tsx";
import { settingsRoutes } from "./site/settings.tsx";
import { staticRoutes } from "./site/static.ts";

const HEADERS = Object.entries({
  "Cache-Control": "no-store",
  "Content-Security-Policy":
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  // Under `no-referrer` a browser posts `Origin: null`, and on an http host
  // other than localhost nothing else tells our forms from another site's.
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
});

const ROUTERS = [
  moveRoutes,
  gameRoutes,
  gameEventRoutes,
  scoreRoutes,
  downloadRoutes,
  replayRoutes,
  newGameRoutes,
  homeRoutes,
  helpRoutes,
  goodbyeRoutes,
  learnRoutes,
  statsRoutes,
  historyRoutes,
  dailyRoutes,
  clubRoutes,
  matchRoutes,
  leaderboardRoutes,
  settingsRoutes,
  deviceRoutes,
  arrivalRoutes,
  healthRoutes,
];

export function createApp(services: Services): Hono<Env> {
  // Not strict: a slash at the end of a path is forgiven.
  const app = new Hono<Env>({ strict: false });
  app.onError(replyToError);
  app.notFound((c) => replyToError(notFound(), c));

  app.get("*", lengthOfHead, queriesInPaths(app));
  app.use((c, next) => {
    for (const [name, value] of HEADERS) c.header(name, value);
    c.set("services", services);
    c.set("caller", identify(c));
    return next();
  });
  app.route("/", staticRoutes(services.assets));
  app.post("*", ownFormsOnly);
  if (services.rateLimit) app.use(rateLimit());
  if (services.movedTo) app.use(leaveFor(services.movedTo));
  app.use(slowLane(), recognition());

  app.get("*", forgetLanguageQuery);
  for (const routes of ROUTERS) app.route("/", routes);
  return app;
}
