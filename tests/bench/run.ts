// Every figure in docs/performance.md. Name parts to run only those:
// deno task bench throughput painting

import { cpus } from "node:os";
import { heading } from "./report.ts";
import { fastPlay } from "./server/fast-play.ts";
import { largeTables, longGames, sizes } from "./server/growth.ts";
import { holdUps } from "./server/hold-ups.ts";
import { crowd, distantKv, throughput } from "./server/load.ts";
import { painting } from "./server/painting.ts";
import { postgres } from "./server/postgres.ts";
import { race } from "./server/race.ts";
import { replays } from "./server/replays.ts";
import { requests } from "./server/requests.ts";
import { withServers } from "./server/rig.ts";
import { rude } from "./server/rude.ts";
import { team } from "./server/team.ts";
import * as solver from "./solver/figures.ts";

const served = {
  throughput,
  distantKv,
  postgres,
  painting,
  fastPlay,
  requests,
  sizes,
  longGames,
  largeTables,
  crowd,
  race,
  team,
  holdUps,
  rude,
  replays,
};
const parts = [...Object.keys(served), ...Object.keys(solver)];

const unknown = Deno.args.find((name) => !parts.includes(name));
if (unknown) {
  console.error(
    `There is no part "${unknown}". Choose from: ${parts.join(", ")}.`,
  );
  Deno.exit(2);
}
console.log(
  `Deno ${Deno.version.deno}, ${cpus().length} × ${cpus()[0].model}\n`,
);
heading();
for (const name of Deno.args.length > 0 ? Deno.args : parts) {
  await (name in served ? withServers(served[name]) : solver[name]());
}
// A connection or a timer that a part has left open would keep the process up.
Deno.exit(0);
