import { Model } from "./model.ts";

/**
 * A team's rules, as docs/teams.md gives them. A mover is a seat, and `saw`: how
 * many moves had been taken when they last looked.
 */
export class TeamModel extends Model {
  /** For each cell, the move that changed it last, and the seats that know of that change. */
  changes = new Map();
  /** The move that opened the first cell. */
  first;
  seats = [];

  get lives() {
    return Math.max(0, 3 - this.exploded);
  }
  get minesLeft() {
    return this.isCleared ? 0 : super.minesLeft - this.exploded;
  }

  takes(verb) {
    return !["end", "pause"].includes(verb) && super.takes(verb);
  }

  isUnseen(cell, { seat, saw }) {
    const change = this.changes.get(cell);
    return change?.move > saw && !change.seats.includes(seat);
  }

  /** A plain form's click on a cell that a partner got to first neither chords nor undoes. */
  clickBy(mover, cell, tool) {
    if (!this.isUnseen(cell, mover)) return this.click(cell, tool);
    if (tool === "open") return `open ${cell}`;
    const verb = { hidden: "unmark", question: "question" }[this.state(cell)];
    return `${verb ?? "flag"} ${cell}`;
  }

  /** Gives the kind of crossing, if the move met one. */
  playBy(mover, command, deal) {
    const [verb, cell] = command.split(" ");
    if (!this.takes(verb)) return;
    const isHidden = (each) => !this.opened.has(each);
    if (
      verb === "open" && isHidden(cell) && !this.isFlagged(cell) &&
      this.first?.move > mover.saw && this.first.seat !== mover.seat
    ) return "crossed first cells";
    // A mine that has gone off counts as a flag.
    const mayCount = (each) => isHidden(each) || this.isMine(each);
    if (
      verb === "chord" &&
      this.block(cell).some((each) =>
        each !== cell && mayCount(each) && this.isUnseen(each, mover)
      )
    ) return "crossed chords";

    const hasCrossed = this.isUnseen(cell, mover);
    const before = this.cells.map((each) => this.state(each));
    this.play(command, 0, deal);
    const move = this.seats.push(mover.seat);
    if (this.opened.size > 0) this.first ??= { move, seat: mover.seat };
    for (const [i, each] of this.cells.entries()) {
      if (this.state(each) !== before[i]) {
        this.changes.set(each, { move, seats: [mover.seat] });
      } else if (each === cell && verb === "flag" && this.isFlagged(cell)) {
        this.changes.get(cell).seats.push(mover.seat);
      }
    }
    return hasCrossed ? `crossed ${verb}s` : undefined;
  }
}
