import { puzzleOf } from "../../../engine/rules/source.ts";
import type { SourceView } from "../../play/source-view.ts";
import { variantView } from "../../variants/variant-views.ts";
import { PuzzleForm, requestAfter } from "./form.tsx";
import { PuzzlePanel } from "./panel.tsx";

export const puzzleSourceView: SourceView = {
  place: "learn",
  title: (w, options) => variantView(options).title!(w),
  isExercise: true,
  BarLink: ({ screen: { w } }) => (
    <a href="/learn#puzzles">{w.puzzles.progress}</a>
  ),
  Panel: PuzzlePanel,
  NextForm: ({ screen: { id, view }, children }) => (
    <PuzzleForm puzzle={requestAfter(puzzleOf(view.options)!)} leaves={id}>
      {children}
    </PuzzleForm>
  ),
};
