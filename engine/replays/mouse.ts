// Turns presses and releases of buttons into clicks, as desktop Minesweepers do.
import type { Button, MouseAction } from "../formats/recordings/recording.ts";

export type ClickKind = "left" | "right" | "chord";
export type ClickCounts = Readonly<Record<ClickKind, number>>;
export const NO_CLICKS: ClickCounts = { left: 0, right: 0, chord: 0 };

export class Mouse {
  #held: Record<Button, boolean> = { left: false, right: false, middle: false };
  /** The click that releasing the left button will make. After a chord it makes none. */
  #leftUp?: ClickKind;

  /** Whether letting go of either button would be a chord. */
  get holdsBoth(): boolean {
    return this.#held.left && this.#held.right;
  }

  get holdsRight(): boolean {
    return this.#held.right;
  }

  /** The click that an action completes, if any. */
  act(action: MouseAction): ClickKind | undefined {
    const { holdsBoth } = this;
    const held = this.#held;
    switch (action) {
      case "left-down":
      case "shift-left-down":
        held.left = true;
        this.#leftUp = action === "left-down" ? "left" : "chord";
        return undefined;
      case "left-up": {
        const click = holdsBoth ? "chord" : this.#leftUp;
        held.left = false;
        this.#leftUp = undefined;
        return click;
      }
      case "right-down":
        held.right = true;
        return held.left ? undefined : "right";
      case "right-up":
        held.right = false;
        this.#leftUp = undefined;
        return holdsBoth ? "chord" : undefined;
      case "both-down":
        held.left = held.right = true;
        return undefined;
      case "middle-down":
        held.middle = true;
        return undefined;
      case "middle-up":
        held.middle = false;
        return "chord";
      case "left-toggle":
        return this.act(held.left ? "left-up" : "left-down");
      case "right-toggle":
        return this.act(held.right ? "right-up" : "right-down");
      case "middle-toggle":
        return this.act(held.middle ? "middle-up" : "middle-down");
      case "pre-flag":
        return "right";
      case "switch-question-marks":
      case "move":
        return undefined;
    }
  }
}
