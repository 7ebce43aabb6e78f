import { dailySourceOf } from "../../engine/rules/source.ts";
import { sentences } from "../parts/sentences.ts";
import type { SourceView } from "../play/source-view.ts";
import { dailyTitle } from "./speech.ts";

export const dailySourceView: SourceView = {
  place: "daily",
  title: (w, options) => dailyTitle(w, dailySourceOf(options)!),
  styles: ["daily-ending", "club-mates"],
  scripts: ["daily-ending"],
  showsRules: true,
  // The first move is the start cell, which is opened for the player.
  greeting: (w, { moves, mayEarnDay }) =>
    moves === 1
      ? sentences(w, [w.say.dailyBegins, !mayEarnDay && w.daily.outsideStreak])
      : "",
};
