import { range } from "../playing.ts";
import { ExpeditionModel, REWARDS } from "./expedition-model.ts";

export const pick = (random, list) => list[random(list.length)];

const NINE = { width: 9, height: 9, mines: 10 };
const SMALL = { width: 6, height: 5, mines: 5 };
const TWELVE = { width: 12, height: 12, mines: 15 };
const EXPEDITION = { mode: "expedition", name: "Ada" };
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
  {
    fields: EXPEDITION,
    rules: { ...TWELVE, limitMs: 100_000 },
    table: "expedition",
    Model: ExpeditionModel,
  },
  {
    fields: { ...EXPEDITION, limit: "none" },
    rules: TWELVE,
    table: "expedition-relaxed",
    Model: ExpeditionModel,
  },
  { path: "/daily", rules: { width: 16, height: 16, mines: 40 } },
];

/** A player who peeks at the mines, so that games last, and who slips now and then. */
export function command(random, model) {
  const among = (isWanted) =>
    pick(random, model.cells.filter(isWanted)) ?? pick(random, model.cells);
  const any = among(() => true);
  if (model.status === "paused" && random(2) === 0) return "resume";
  if (model.status === "between" && random(2) === 0) {
    return pick(random, REWARDS);
  }
  const roll = random(400);
  if (roll < 1) return "end";
  if (roll < (model.hasItems ? 12 : 3)) return "pause";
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
  // Without a push, an expedition would seldom get past its first board.
  if (model.round && model.layout && random(5) === 0) {
    const left = model.cells.filter((c) =>
      !model.isMine(c) && !model.isKnown(c)
    );
    const opening = left.slice(0, 90).map((c) => `unmark ${c};open ${c};`);
    return { command: opening.join("") + pick(random, [...REWARDS, "resume"]) };
  }
  const length = random(6) === 0 ? 1 + random(40) : 1 + random(3);
  return { command: range(length).map(() => command(random, model)).join(";") };
}
