// Which letter does what on the board. Arrows, Enter, Space, F2 and ? always work.

const STANDARD = {
  left: "",
  down: "",
  up: "",
  right: "",
  open: "",
  flag: "f",
  chord: "x",
  detect: "d",
  pause: "p",
  nudge: "b",
  hint: "h",
  why: "y",
  odds: "o",
  undo: "z",
  around: "a",
  row: "r",
  column: "c",
  next: "n",
  status: "s",
  repeat: "l",
  command: "i",
  restart: "",
};

type KeyAction = keyof typeof STANDARD;
export const KEY_ACTIONS = Object.keys(STANDARD) as KeyAction[];

/** Each action's key, or "" for none. */
export type Keys = Readonly<Record<KeyAction, string>>;

export const KEY_PRESET_NAMES = ["standard", "vim", "wasd"] as const;
export const KEY_PRESETS: Record<typeof KEY_PRESET_NAMES[number], Keys> = {
  standard: STANDARD,
  vim: {
    ...STANDARD,
    left: "h",
    down: "j",
    up: "k",
    right: "l",
    hint: "t",
    repeat: ".",
  },
  wasd: {
    ...STANDARD,
    ...{ left: "a", down: "s", up: "w", right: "d", open: "e" },
    ...{ detect: "g", around: "q", status: "t" },
  },
};

export const BINDABLE_KEY = /^[a-z\d,.;'/[\]=-]$/;

/** A preset's keys, with those that the player has chosen over them. */
export function keysOf(settings: {
  keys: keyof typeof KEY_PRESETS;
  own_keys: Partial<Keys>;
}): Keys {
  return { ...KEY_PRESETS[settings.keys], ...settings.own_keys };
}

/** Two actions that have the same key, if any have. */
export function clashIn(keys: Keys): KeyAction[] | undefined {
  return Object.values(
    Object.groupBy(KEY_ACTIONS, (action) => keys[action] || action),
  )
    .find((actions) => actions !== undefined && actions.length > 1);
}
