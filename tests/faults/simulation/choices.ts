import { range } from "../playing.ts";

export const pick = (random, list) => list[random(list.length)];

const NINE = { width: 9, height: 9, mines: 10 };
const SMALL = { width: 6, height: 5, mines: 5 };
const ARCADE = { mode: "arcade", name: "Ada" };

/** What to post for a game, what the rules make of it, and where it counts. */
export const SETUPS = [
  { fields: {}, rules: NINE, table: "beginner" },
  {
    fields: { level: "ten" },
    rules: { width: 10, height: 10, mines: 10, chain: true },
    table: "ten",
  },
  { fields: { level: "custom", ...SMALL }, rules: SMALL },
  {
    fields: ARCADE,
    rules: { ...NINE, arcade: true, limitMs: 70_000 },
    table: "arcade",
  },
  {
    fields: { ...ARCADE, limit: "none" },
    rules: { ...NINE, arcade: true },
    table: "arcade-relaxed",
  },
  { path: "/daily", rules: { width: 16, height: 16, mines: 40 } },
];

/** A player who peeks at the mines, so that games last, and who slips now and then. */
function command(random, model) {
  const among = (isWanted) =>
    pick(random, model.cells.filter(isWanted)) ?? pick(random, model.cells);
  const any = among(() => true);
  if (model.status === "paused" && random(2) === 0) return "resume";
  const roll = random(400);
  if (roll < 1) return "end";
  if (roll < (model.arcade ? 12 : 3)) return "pause";
  if (roll < 14) return "resume";
  if (roll < 30) return `open ${any}`;
  if (roll < 70) return `${pick(random, ["question", "unmark"])} ${any}`;
  // Where a chain of chords stops at a mine is left open by the rules.
  if (roll < 85 && !model.chain) return `flag ${any}`;
  if (roll < 105) return `unmark ${among((c) => model.isFlagged(c))}`;
  if (roll < 170) {
    return model.chain && !model.layout
      ? `open ${any}`
      : `flag ${among((c) => model.isMine(c))}`;
  }
  if (roll < 220) return `chord ${among((c) => model.opened.has(c))}`;
  if (roll < 235) return `detect ${any}`;
  return `open ${among((c) => !model.isMine(c) && !model.isKnown(c))}`;
}

/** The fields of a post, without its key. */
export function postOf(random, model) {
  if (random(5) === 0) {
    const tools = model.chain ? ["open"] : ["open", "flag", "flag", "detect"];
    const safe = model.cells.filter((cell) => !model.isMine(cell));
    return { cell: pick(random, safe), tool: pick(random, tools) };
  }
  const length = random(6) === 0 ? 1 + random(40) : 1 + random(3);
  return { command: range(length).map(() => command(random, model)).join(";") };
}
