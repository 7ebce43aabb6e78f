/**
 * The rules once more, as plainly as they can be put. It shares no code with
 * the engine, and knows nothing of posts, keys or storage.
 */
export class Model {
  status;
  /** The moves that were taken, each with the clock's reading. */
  log = [];
  opened = new Set();
  detected = new Set();
  marks = new Map();
  pauses = 0;
  detectorsUsed = 0;
  clockMs = 0;
  /** `{ mines, suits, detectors }` by name, from when they are laid. */
  layout;

  constructor({ limitMs, ...rules }, now) {
    Object.assign(this, rules);
    const { width, height, arcade } = rules;
    this.limitMs = limitMs ?? Infinity;
    this.status = arcade ? "playing" : "ready";
    this.latest = now;
    this.cells = [];
    for (let row = 1; row <= height; row++) {
      for (let x = 0; x < width; x++) {
        this.cells.push(String.fromCharCode(65 + x) + row);
      }
    }
  }

  get ended() {
    return this.status === "won" || this.status === "lost";
  }
  get safeCells() {
    return this.opened.size - this.exploded;
  }
  get score() {
    return this.safeCells;
  }
  get isCleared() {
    return this.lives > 0 && this.safeCells === this.cells.length - this.mines;
  }
  /** It is played for points, with suits and detectors. */
  get hasItems() {
    return this.arcade === true;
  }
  get exploded() {
    return this.found("mines");
  }
  get penaltyMs() {
    return this.race ? 10_000 * this.exploded : 0;
  }

  get lives() {
    if (this.race) return Infinity;
    return Math.max(0, 1 + this.found("suits") - this.exploded);
  }
  get detectors() {
    return this.found("detectors") - this.detectorsUsed;
  }
  get minesLeft() {
    if (this.isCleared) return 0;
    const flags = this.cells.filter((cell) => this.isFlagged(cell)).length;
    const known = this.hasItems || this.race
      ? this.detected.size + this.exploded
      : 0;
    return this.mines - flags - known;
  }

  found(items) {
    return this.layout?.[items].filter((c) => this.opened.has(c)).length ?? 0;
  }
  isMine(cell) {
    return this.layout?.mines.includes(cell) ?? false;
  }
  isFlagged(cell) {
    return this.marks.get(cell) === "flag";
  }
  isKnown(cell) {
    return this.opened.has(cell) || this.detected.has(cell);
  }
  block(cell) {
    const [x, y] = [cell.charCodeAt(0) - 65, Number(cell.slice(1)) - 1];
    const near = (n, count) =>
      [n - 1, n, n + 1].filter((each) => each >= 0 && each < count);
    return near(y, this.height).flatMap((row) =>
      near(x, this.width).map((column) => this.cells[row * this.width + column])
    );
  }
  number(cell) {
    return this.block(cell).filter((each) => this.isMine(each)).length;
  }

  clockAt(now) {
    if (this.status !== "playing") return this.clockMs;
    const since = Math.max(0, now - this.latest);
    return Math.min(this.limitMs, this.clockMs + since);
  }

  /** Somebody looks at the game, with a clock that reads `now`. */
  look(now) {
    if (this.status !== "playing" || this.clockAt(now) < this.limitMs) return;
    this.clockMs = this.limitMs;
    this.status = "lost";
  }

  /** The command that a plain form's click stands for. */
  click(cell, tool) {
    const state = this.state(cell);
    if (tool === "detect") return `detect ${cell}`;
    if (/\d/.test(state) && !this.arcade) return `chord ${cell}`;
    if (tool === "open") return `open ${cell}`;
    const verb = { hidden: "flag", flag: "question" }[state] ?? "unmark";
    return `${verb} ${cell}`;
  }

  takes(verb) {
    if (this.ended) return false;
    if (verb === "end") return true;
    if (this.status === "paused") return verb === "resume";
    if (verb === "pause") return this.status === "playing" && !this.race;
    return verb !== "resume" && verb !== (this.arcade ? "chord" : "detect");
  }

  /** `deal` gives the layout, when this move is the one to need it. */
  play(command, now, deal) {
    const [verb, cell] = command.split(" ");
    this.look(now);
    if (!this.takes(verb)) return;
    this.clockMs = this.clockAt(now);
    this.latest = Math.max(this.latest, now);
    this.log.push([command, this.clockMs]);

    const openedBefore = this.opened.size;
    if (verb === "end") this.status = "lost";
    else if (verb === "resume") this.status = "playing";
    else if (verb === "pause") {
      this.status = "paused";
      this.pauses++;
    } else if (verb === "chord") this.chord(cell);
    else if (verb === "detect") this.detect(cell);
    else if (verb !== "open") this.mark(cell, verb);
    else if (!this.isFlagged(cell)) {
      this.layout ??= deal(cell);
      this.open(cell);
    }

    if (this.opened.size === openedBefore) return;
    if (this.lives === 0) this.status = "lost";
    else if (this.isCleared) this.clear();
    else this.status = "playing";
  }

  clear() {
    this.status = "won";
  }

  mark(cell, verb) {
    if (this.isKnown(cell)) return;
    if (verb === "unmark") this.marks.delete(cell);
    else this.marks.set(cell, verb);
  }

  open(cell) {
    if (this.isKnown(cell) || this.isFlagged(cell)) return;
    this.opened.add(cell);
    this.marks.delete(cell);
    if (this.arcade || this.number(cell) > 0) return;
    for (const each of this.block(cell)) this.open(each);
  }

  chord(cell) {
    if (!this.opened.has(cell) || this.isMine(cell)) return;
    const flags = this.block(cell).filter((each) =>
      this.isFlagged(each) || (this.isMine(each) && this.isKnown(each))
    );
    if (flags.length !== this.number(cell)) return;
    const before = this.opened.size;
    for (const each of this.block(cell)) this.open(each);
    for (const each of this.chain ? [...this.opened].slice(before) : []) {
      if (this.exploded === 0) this.chord(each);
    }
  }

  detect(cell) {
    const unknown = this.block(cell).filter((each) => !this.isKnown(each));
    if (this.detectors === 0 || unknown.length === 0) return;
    this.detectorsUsed++;
    for (const each of unknown) {
      this.marks.delete(each);
      if (this.isMine(each)) this.detected.add(each);
    }
    for (const each of unknown) this.open(each);
  }

  state(cell) {
    const mark = this.marks.get(cell) ?? "hidden";
    if (this.status === "paused") return "hidden";
    if (this.detected.has(cell)) return "detected";
    if (this.opened.has(cell)) {
      return this.isMine(cell) ? "exploded" : String(this.number(cell));
    }
    if (this.isCleared) return this.arcade ? "mine" : "flag";
    if (!this.ended || !this.layout) return mark;
    if (this.race && this.status === "lost") return mark;
    if (!this.isMine(cell)) return mark === "flag" ? "wrong-flag" : mark;
    return mark === "flag" ? "flag" : "mine";
  }
}
