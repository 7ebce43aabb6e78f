import { loadGame, writeGame } from "../../store/games/games.ts";
import { patientDatabase } from "./database.ts";
import { namesOf } from "./games.ts";

/** Looks into a database as its operator can. The app itself tells no mines. */
export function storedIn(kv, now = Date.now) {
  const db = patientDatabase(kv);
  const game = (id) => db.transact(now(), (tx) => loadGame(tx, id));
  return {
    game,
    cells: async (id) => namesOf((await game(id)).game.field.layout),
    /** Makes it as if the last move had been `ms` earlier. */
    age: (id, ms) =>
      db.transact(now(), async (tx) => {
        const saved = await loadGame(tx, id);
        const aged = { ...saved.game, movedAt: saved.game.movedAt - ms };
        writeGame(tx, { ...saved, game: aged }, saved);
      }),
  };
}
