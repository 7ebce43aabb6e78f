// Random batches in every mode. What is said is compared with what the board
// showed after each single move, which is worked out without the outcomes.
import { expect, test } from "vitest";
import { allCells, cellName } from "../../engine/board/grid.ts";
import { racerGame } from "../../engine/matches/race.ts";
import { dealShared } from "../../engine/rules/deal.ts";
import { play } from "../../engine/rules/play.ts";
import { newGame, rewound } from "../../engine/rules/state.ts";
import { see } from "../../engine/rules/view.ts";
import { postBudget } from "../../engine/solver/budget.ts";
import { expedition } from "../../engine/variants/expedition.ts";
import {
  classicOptions,
  scoredOptions,
} from "../../engine/variants/options.ts";
import { secretWeapons } from "../../engine/variants/secret-weapons.ts";
import { causeWords } from "../../views/play/speech/ending.ts";
import { turnWords } from "../../views/play/speech/report.ts";
import { en } from "../../views/words/en.ts";
import { turn } from "../support/games.ts";
import { seeded } from "../support/random.ts";
import { finish } from "../support/work.ts";

const SMALL = classicOptions({ width: 7, height: 6, mines: 7 });

const MODES = {
  classic: () => newGame(SMALL, 0),
  "chain chords": () => newGame({ ...SMALL, chain: true }, 0),
  "Secret Weapons": () => newGame(scoredOptions(secretWeapons, "Ada", true), 0),
  Expedition: () => newGame(scoredOptions(expedition, "Ada", true), 0),
  race(random) {
    const board = finish(dealShared(SMALL, random, postBudget()));
    return racerGame({ id: "race", options: SMALL }, board, {}, 0).game;
  },
};

function someBatch(game, random) {
  const pick = (list) => list[random(list.length)];
  const named = (isWanted) =>
    allCells(game.options).filter(isWanted)
      .map((cell) => cellName(game.options, cell));
  const isMine = (cell) => game.field?.mined[cell] === 1;
  const isOpen = (cell) => game.covers[cell] === "open";
  const any = named(() => true);
  const safe = named((cell) => !isMine(cell) && !isOpen(cell));
  const one = (names) => pick(names) ?? pick(any);
  const mayRisk = see(game, 0).lives > 1 || random(6) === 0;
  const commands = [
    () => one(safe),
    () => one(safe),
    () => `flag ${one(named(isMine))}`,
    () => `detect ${one(any)}`,
    () => "resume",
    () => pick(["suit", "suit", "detector", "time", "bonus"]),
    () => mayRisk ? one(named(isMine)) : "resume",
    () => mayRisk ? `flag ${one(safe)}` : "resume",
    () => `chord ${one(named(isOpen))} ${one(named(isOpen))}`,
    () =>
      game.field && random(4) === 0 && safe.length > 0
        ? `unmark ${one(safe)}; open ${safe.slice(0, 150).join(" ")}`
        : "resume",
  ];
  const batch = Array.from({ length: 1 + random(5) }, () => pick(commands)());
  // Nobody sees a mine that is undone before a pause, so no batch has both.
  const extra = pick(["pause", "undo", "resume", "resume"]);
  return batch.toSpliced(random(batch.length + 1), 0, extra).join(";")
    .replace(/(open( \w+){20,}.*)open( \w+){20,}/, "$1resume");
}

function noNews() {
  return { mines: [], livesLost: 0, suits: 0, detectors: 0, boards: [] };
}

/** What a game's moves did, and how each cell looked in the course of its last few. */
function happenedIn(game, moves, lastFew) {
  const [news, looks] = [noNews(), new Set()];
  const replay = rewound(game);
  const look = () =>
    see({ ...replay, status: "playing", result: undefined }, 0);
  for (const [at, { move, elapsedMs }] of moves.entries()) {
    let before = look();
    play(replay, move, elapsedMs);
    const after = look();
    if (after.round?.number !== before.round?.number) {
      before = { ...before, cells: [], found: new Map() };
    }
    let exploded = 0;
    after.cells.forEach((state, cell) => {
      const name = cellName(game.options, cell);
      if (at >= moves.length - lastFew) {
        looks.add(`${name}: ${state || "blank"}`);
      }
      if (state === before.cells[cell] || move.verb === "undo") return;
      if (state === "exploded") exploded++;
      if (state === "exploded" || state === "detected") {
        news.mines.push(`${name} ${state}`);
      }
      const item = after.found.get(cell);
      if (item) news[`${item}s`]++;
    });
    if (after.lives > 0) news.livesLost += exploded;
    if (replay.status === "between") news.boards.push(after.round.number);
  }
  return { news, looks };
}

function hear(news, said) {
  const each = (pattern, use) =>
    [...said.matchAll(pattern)].forEach(([, found]) => use(found));
  const mines = (state) => (list) =>
    list.match(/[A-Z]\d+/g).forEach((m) => news.mines.push(`${m} ${state}`));
  const count = (word) => Number(word) || 1;
  each(/Mines? at ([^.]+)\./g, mines("exploded"));
  each(/Detected the mines? at ([^.]+)\./g, mines("detected"));
  each(/Lost (a|\d+) suit/g, (n) => news.livesLost += count(n));
  each(/(\d+) seconds added/g, (seconds) => {
    if (!said.includes("cleared. ") || seconds !== "20") {
      news.livesLost += seconds / 10;
    }
  });
  each(/Found (a|\d+) blast suit/g, (n) => news.suits += count(n));
  each(/Found [^.]*?(a|\d+) detector/g, (n) => news.detectors += count(n));
  each(/Board (\d+) cleared/g, (round) => news.boards.push(Number(round)));
}

test.each(Object.keys(MODES))(
  "%s: each mine, lost life, item and cleared board is told once, and each cell truly",
  (mode) => {
    const met = noNews();
    for (let seed = 1; seed <= 60; seed++) {
      const random = seeded(seed);
      let game = MODES[mode](random);
      const moves = game.moves === 0 ? [] : [
        {
          move: { verb: "open", cell: game.options.source.start },
          elapsedMs: 0,
        },
      ];
      const heard = noNews();
      for (let post = 1; !game.result; post++) {
        const batch = post === 16 ? "end" : someBatch(game, random);
        const { game: after, events, played } = turn(game, batch, 0, random);
        const view = see(after, 0);
        const said = turnWords(en, see(game, 0), view, events, {});
        const about = `Seed ${seed}, "${batch}" was answered "${said}"`;
        game = after;
        moves.push(...played);
        // A move that came too late, and was followed by an undo, tells the ending again.
        hear(
          heard,
          said.replace(/The game is over\.( Mines? at [^.]+\.)?/, ""),
        );

        const { news, looks } = happenedIn(game, moves, played.length);
        for (const [cell] of said.matchAll(/[A-Z]\d+: [^.]+/g)) {
          expect(looks, about).toContain(cell);
        }
        if (view.status === "paused") continue;
        heard.mines.sort();
        expect(heard, about).toEqual({ ...news, mines: news.mines.sort() });
        if (view.result?.ending === "mine") {
          const earlier = happenedIn(game, moves.slice(0, -1), 0).news.mines;
          const cause = noNews();
          hear(cause, causeWords(en, view));
          expect([...earlier, ...cause.mines].sort(), about).toEqual(
            news.mines,
          );
        }
      }
      met.mines.push(...heard.mines);
      met.boards.push(...heard.boards);
    }
    expect(met.mines.length).toBeGreaterThan(20);
    expect(met.boards.length > 20).toBe(mode === "Expedition");
  },
);
