// A second opinion on no-guess boards. It shares no code or method with the
// solver: it compares lists of cells, and backtracks where that fails.

/** Reads a drawn board: `*` is a mine, and `start` is a row and a column. */
export function boardOf({ rows, start }) {
  const size = { width: rows[0].length, height: rows.length };
  const mines = [...rows.join("")].flatMap((sign, cell) =>
    sign === "*" ? [cell] : []
  );
  return { size, mines, start: start[0] * size.width + start[1] };
}

/** Whether a perfect player opens every safe cell without taking a risk. */
export function clearsWithoutGuessing({ size, mines, start }) {
  const { width, height } = size;
  const mined = new Set(mines);
  const undecided = new Set(Array(width * height).keys());
  const flagged = new Set();
  let numbers = [];

  function open(cell) {
    if (mined.has(cell)) throw new Error(`The checker opened mine ${cell}.`);
    const around = [];
    for (const dy of [-1, 0, 1]) {
      for (const dx of [-1, 0, 1]) {
        const x = cell % width + dx, y = Math.floor(cell / width) + dy;
        if (x >= 0 && x < width && y >= 0 && y < height) {
          around.push(y * width + x);
        }
      }
    }
    numbers.push({ around, shows: around.filter((c) => mined.has(c)).length });
  }

  let found = { safe: [start], mines: [] };
  while (found) {
    for (const cell of found.safe) if (undecided.delete(cell)) open(cell);
    for (const cell of found.mines) {
      if (undecided.delete(cell)) flagged.add(cell);
    }
    const left = mined.size - flagged.size;
    if (left === undecided.size) return true;

    numbers = numbers.filter(({ around }) =>
      around.some((cell) => undecided.has(cell))
    );
    const facts = numbers.map(({ around, shows }) => ({
      cells: around.filter((cell) => undecided.has(cell)),
      mines: shows - around.filter((cell) => flagged.has(cell)).length,
    }));
    found = bySingles(facts) ?? byPairs(facts) ??
      byTrial(facts, [...undecided], left);
  }
  return false;
}

function unlessEmpty(safe, mines) {
  return safe.length + mines.length > 0 ? { safe, mines } : undefined;
}

function bySingles(facts) {
  return unlessEmpty(
    facts.flatMap(({ cells, mines }) => mines === 0 ? cells : []),
    facts.flatMap(({ cells, mines }) => mines === cells.length ? cells : []),
  );
}

function factsByCell(facts) {
  const byCell = new Map();
  for (const fact of facts) {
    for (const cell of fact.cells) {
      byCell.set(cell, [...byCell.get(cell) ?? [], fact]);
    }
  }
  return byCell;
}

function byPairs(facts) {
  const safe = [], mines = [];
  for (const meeting of factsByCell(facts).values()) {
    for (const a of meeting) {
      for (const b of meeting) {
        const onlyA = a.cells.filter((cell) => !b.cells.includes(cell));
        if (a.mines - b.mines !== onlyA.length) continue;
        mines.push(...onlyA);
        safe.push(...b.cells.filter((cell) => !a.cells.includes(cell)));
      }
    }
  }
  return unlessEmpty(safe, mines);
}

/** For each total that some cells can hold: which can be mines, which safe. */
function tryAll(cells, byCell) {
  const totals = new Map();
  const laid = new Map();
  const canHold = (fact) => {
    const mines = fact.cells.filter((cell) => laid.get(cell) === 1).length;
    const free = fact.cells.filter((cell) => !laid.has(cell)).length;
    return mines <= fact.mines && fact.mines <= mines + free;
  };
  function extend(total) {
    if (laid.size === cells.length) {
      if (!totals.has(total)) totals.set(total, [new Set(), new Set()]);
      for (const [cell, mine] of laid) totals.get(total)[mine].add(cell);
      return;
    }
    const cell = cells[laid.size];
    for (const mine of [0, 1]) {
      laid.set(cell, mine);
      if (byCell.get(cell).every(canHold)) extend(total + mine);
      laid.delete(cell);
    }
  }
  extend(0);
  return totals;
}

function byTrial(facts, undecided, left) {
  const byCell = factsByCell(facts);
  const regions = [];
  const unplaced = new Set(byCell.keys());
  for (const first of unplaced) {
    const region = new Set([first]);
    for (const cell of region) {
      unplaced.delete(cell);
      for (const fact of byCell.get(cell)) {
        for (const other of fact.cells) region.add(other);
      }
    }
    regions.push(tryAll([...region], byCell));
  }
  const rest = undecided.filter((cell) => !byCell.has(cell));
  const restTotals = new Map();
  for (let total = 0; total <= rest.length; total++) {
    restTotals.set(total, [total < rest.length ? rest : [], total ? rest : []]);
  }
  regions.push(restTotals);

  const canBe = [new Set(), new Set()];
  for (const region of regions) {
    let elsewhere = new Set([0]);
    for (const other of regions.filter((other) => other !== region)) {
      const sums = [...elsewhere].flatMap((sum) =>
        [...other.keys()].map((total) => sum + total)
      );
      elsewhere = new Set(sums);
    }
    for (const [total, cellsBy] of region) {
      if (!elsewhere.has(left - total)) continue;
      for (const mine of [0, 1]) {
        for (const cell of cellsBy[mine]) canBe[mine].add(cell);
      }
    }
  }
  return unlessEmpty(
    undecided.filter((cell) => !canBe[1].has(cell)),
    undecided.filter((cell) => !canBe[0].has(cell)),
  );
}
