// What a game page gives to its script.
import { GEOMETRY } from "../../engine/board/adjacency.ts";
import { gridOf } from "../../engine/board/grid.ts";
import { specialToolOf } from "../../engine/commands/command.ts";
import { ghostOf } from "../../engine/rules/source.ts";
import { kindView } from "../matches/kinds.ts";
import { keysOf } from "../parts/keys.ts";
import { settingsStamp } from "../parts/settings-stamp.ts";
import { countsDown, variantView } from "../variants/variant-views.ts";
import { blankBoardTemplate } from "./board.tsx";
import type { GameScreen } from "./screen.ts";
import { sourceView } from "./source-views.ts";
import { WARNING_SECONDS } from "./speech/events.ts";

/** The modules that game.js imports, directly or not. */
const IMPORTS = [
  "board",
  "clock",
  "connection",
  "double-press",
  "echo",
  "form",
  "htmx",
  "moves",
  "pointer",
  "queue",
  "request",
  "restart",
  "settings",
  "speech",
  "updates",
];

/** What not everyone uses is loaded only for those who do. */
export function scriptsOf(
  { playable, view, settings, match }: GameScreen,
): { scripts: string[]; imports?: string[] } {
  const live = match?.isLive ? kindView(match).liveScripts : undefined;
  if (!playable) {
    const watching = live?.watching ?? [];
    return { scripts: ["board", "copy", "zoom", "named-cells", ...watching] };
  }
  const wanted = {
    game: true,
    countdown: view.options.limitMs !== undefined,
    leaving: match !== undefined,
    partners: view.seating !== undefined,
    "live-game": match?.isLive,
    ghost: ghostOf(view.options) !== undefined,
    sound: settings.sound,
    hover: settings.hover_keys,
  };
  const scripts = Object.entries(wanted).flatMap(([name, is]) =>
    is ? name : []
  );
  return {
    scripts: [
      ...scripts,
      ...live?.playing ?? [],
      ...sourceView(view.options).scripts ?? [],
      ...variantView(view.options).scripts,
    ],
    imports: IMPORTS,
  };
}

/** See `Page` in static/js/globals.d.ts. */
export function scriptData({ w, settings, view, match }: GameScreen): string {
  const { offline, slow, asleep } = w.game;
  const { hidden, flag, question } = w.cell.states;
  const { verbs } = view.options.variant;
  const { offsets } = GEOMETRY[gridOf(view.options)];
  // The player's own come last, and so win a key that a preset has since taken.
  const keys = [keysOf(settings), settings.own_keys].flatMap(Object.entries)
    .filter(([, key]) => key);
  return JSON.stringify({
    chords: verbs.has("chord"),
    // Where chords are played, the right button is needed for flags.
    detects: verbs.has("detect") && !verbs.has("chord"),
    specialTool: specialToolOf(view.options.variant),
    oneClickChords: settings.one_click_chords,
    questionMarks: settings.question_marks,
    longPressMs: settings.long_press,
    vibrates: settings.vibrate,
    tapFlags: settings.tap_flags,
    keys: Object.fromEntries(keys.map(([action, key]) => [key, action])),
    marks: { hidden, flag, question },
    comma: w.comma,
    steps: offsets.map((ofRow) => ofRow.filter((offset) => offset)),
    blankBoard: blankBoardTemplate(w),
    settingsStamp: settingsStamp({ w, settings }),
    // With a poll each second, a racer then hears from the server within two.
    quietMs: match ? 700 : 1500,
    notices: { offline, slow, asleep },
    limitMs: countsDown(view) ? 0 : view.options.limitMs,
    sign: countsDown(view) ? -1 : 1,
    warnings: Object.fromEntries(
      WARNING_SECONDS.map((left) => [left, w.say.secondsLeft(left)]),
    ),
  });
}
