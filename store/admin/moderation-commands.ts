// The operator's commands for the hall of fame: their arguments, and their reports.
import { parseArgs } from "node:util";
import type { Table } from "../../engine/rules/game.ts";
import { TABLES } from "../../engine/variants/variants.ts";
import type { Database } from "../database/database.ts";
import { OperatorError } from "../database/operator-error.ts";
import type { Transact } from "../database/transaction.ts";
import {
  clearTable,
  type Removal,
  removeGame,
  removeName,
  removePlayer,
  setBarred,
} from "./moderation.ts";

/** Does a command's work, and tells what it did. */
type Moderation = (db: Database, now: number) => Promise<string>;

function gameIn(text: string): string {
  const id = text.match(/(?:^|\/games\/)([0-9a-f]{16})(?:$|[/?#])/)?.[1];
  if (id) return id;
  throw new OperatorError(`"${text}" is neither a game's id nor its address.`);
}

function tableIn(text: string): Table {
  const table = TABLES.find((each) => each === text);
  if (table) return table;
  throw new OperatorError(`The tables are: ${TABLES.join(", ")}.`);
}

const OPTIONS = {
  name: { type: "string" },
  player: { type: "string" },
  "dry-run": { type: "boolean" },
} as const;

function report(removal: Removal, isDry: boolean): string[] {
  const { rows, games, players, remaining = [] } = removal;
  const verb = isDry ? "Would remove" : "Removed";
  const lines = rows.map(({ table, playerRows }) =>
    `${verb} "${playerRows.name}" from the table ${table}.` +
    (isDry ? ` Its game is ${playerRows.game}.` : "")
  );
  if (games > 0) {
    lines.push(
      `${verb} the name from ${games} ${games > 1 ? "games" : "game"}.`,
    );
  }
  if (lines.length === 0 && players) {
    const whom = `${players} ${players > 1 ? "players" : "player"}`;
    return [
      `${verb} the name from ${whom}, and from any matches and clubs of theirs.`,
    ];
  }
  for (const { table, playerRows } of remaining) {
    lines.push(
      `"${playerRows.name}" also stands in the table ${table}, with game ${playerRows.game}.`,
    );
  }
  if (remaining.length > 0) {
    lines.push(
      "`remove --name` takes a name out of every table, game, match and club.",
    );
  }
  if (lines.length > 0) return lines;
  return players === 0
    ? ["There is no such row. `--name` needs the whole name, not a part of it."]
    : ["There is no such row."];
}

type Command = (transact: Transact, isDry: boolean) => Promise<string[]>;

function bar(id: string): Command {
  return async (transact, isDry) => {
    await setBarred(transact, id, true);
    return [
      `${isDry ? "Would bar" : "Barred"} the player of game ${id}.`,
      ...report(await removePlayer(transact, id), isDry),
    ];
  };
}

function unbar(id: string): Command {
  return async (transact, isDry) => {
    await setBarred(transact, id, false);
    return [`${isDry ? "Would unbar" : "Unbarred"} the player of game ${id}.`];
  };
}

function removal<T>(
  remove: (transact: Transact, subject: T) => Promise<Removal>,
  subject: T,
): Command {
  return async (transact, isDry) =>
    report(await remove(transact, subject), isDry);
}

const COMMANDS: Record<string, (subject: string) => Command> = {
  "remove": (game) => removal(removeGame, gameIn(game)),
  "remove --player": (game) => removal(removePlayer, gameIn(game)),
  "remove --name": (name) => removal(removeName, name),
  "clear": (table) => removal(clearTable, tableIn(table)),
  "bar": (game) => bar(gameIn(game)),
  "unbar": (game) => unbar(gameIn(game)),
};

/** The work that a command line asks for, if it is one of these commands. */
export function moderationFor(args: string[]): Moderation | undefined {
  const { values, positionals: [verb, ...plain] } = parseArgs({
    args,
    options: OPTIONS,
    allowPositionals: true,
    strict: false,
  });
  const { "dry-run": dryRun, ...named } = values;
  const [[form, subject] = [], ...extra] = [
    ...plain.map((text) => [verb, text]),
    ...Object.entries(named).map(([flag, text]) => [`${verb} --${flag}`, text]),
  ];
  const isWhole = typeof subject === "string" && extra.length === 0;
  if (!isWhole || !Object.hasOwn(COMMANDS, String(form))) return undefined;
  const command = COMMANDS[String(form)](subject);
  const isDry = dryRun !== undefined;
  return async (db, now) => {
    const transact: Transact = (work) =>
      db.transact(now, async (tx) => {
        const result = await work(tx);
        if (isDry) tx.discard();
        return result;
      });
    return (await command(transact, isDry)).join("\n");
  };
}
