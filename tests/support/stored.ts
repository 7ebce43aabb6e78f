import { loadGame, writeGame } from "../../store/games/games.ts";
import { patientDatabase } from "./database.ts";
import { namesOf } from "./games.ts";

/** Looks into a database as its operator can. The app itself tells no mines. */
export function storedIn(kv, now = Date.now) {
  const db = patientDatabase(kv);
  const game = (id) => db.transact(now(), (tx) => loadGame(tx, id));
  const change = (id, changesOf) =>
    db.transact(now(), async (tx) => {
      const saved = await loadGame(tx, id);
      const changed = { ...saved.game, ...changesOf(saved.game) };
      writeGame(tx, { ...saved, game: changed }, saved);
    });
  return {
    game,
    change,
    cells: async (id) => namesOf((await game(id)).game.field.layout),
    /** Makes it as if the last move had been `ms` earlier. */
    age: (id, ms) => change(id, (game) => ({ movedAt: game.movedAt - ms })),
  };
}
