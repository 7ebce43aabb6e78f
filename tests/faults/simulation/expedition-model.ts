import { Model } from "./model.ts";

export const REWARDS = ["time", "suit", "detector", "bonus"];

/** Expedition, as its page in the manual tells it. */
export class ExpeditionModel extends Model {
  round = 1;
  /** What was brought to the present board. */
  carried = { points: 0, suits: 0, detectors: 1, hasBonus: false };
  /** The boards after the first, each with its `start`, as far as they are dealt. */
  laterBoards = [];

  get hasItems() {
    return true;
  }
  get lives() {
    const suits = this.carried.suits + this.found("suits");
    return Math.max(0, 1 + suits - this.exploded);
  }
  get detectors() {
    return this.carried.detectors + super.detectors;
  }
  get score() {
    const worth = this.round * (this.carried.hasBonus ? 2 : 1);
    const factor = this.isCleared && this.exploded === 0 ? 3 : 1;
    return this.carried.points + this.safeCells * worth * factor;
  }
  get rewards() {
    const isFull = {
      time: this.limitMs === Infinity,
      suit: this.lives >= 3,
      detector: this.detectors >= 4,
    };
    return REWARDS.filter((reward) => !isFull[reward]);
  }

  clear() {
    this.status = "between";
    this.limitMs += 20_000;
  }

  takes(verb) {
    if (this.status === "between") {
      return [...this.rewards, "end"].includes(verb);
    }
    if (REWARDS.includes(verb)) return false;
    return verb === "detect" ? this.status === "playing" : super.takes(verb);
  }

  play(command, now, deal) {
    if (!REWARDS.includes(command)) return super.play(command, now, deal);
    this.look(now);
    if (!this.takes(command)) return;
    this.latest = Math.max(this.latest, now);
    this.log.push([command, this.clockMs]);
    this.carried = {
      points: this.score,
      suits: this.lives - 1 + (command === "suit" ? 1 : 0),
      detectors: Math.min(4, this.detectors + (command === "detector" ? 2 : 0)),
      hasBonus: command === "bonus",
    };
    if (command === "time") this.limitMs += 45_000;
    this.layout = this.laterBoards[this.round++ - 1];
    this.mines += 3;
    this.detectorsUsed = 0;
    for (const cells of [this.opened, this.detected, this.marks]) cells.clear();
    this.status = "playing";
    this.open(this.layout.start);
    if (this.isCleared) this.clear();
  }
}
