import { gridOf, type Size } from "../../engine/board/grid.ts";
import type { Child } from "hono/jsx";
import type { Lesson } from "../../engine/rules/source.ts";
import { Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";

export function LessonLink({ w, lesson }: { w: Words; lesson: Lesson }): Html {
  return (
    <a href={`/learn#${lesson}`}>
      {w.learn.lesson(w.learn.lessons[lesson].title)}
    </a>
  );
}

/** Deals a new position. Its page differs from a game's, so it is loaded whole. */
export function LessonForm(
  { lesson, leaves, children }: {
    lesson: Lesson;
    leaves: string;
    children?: Child;
  },
): Html {
  return (
    <form role="none" method="post" action="/games">
      <Hidden values={{ lesson, leaves }} />
      {children}
    </form>
  );
}

/** The lessons teach squares, so a game on another grid does not link to them. */
export function hasLessons(size: Size): boolean {
  return gridOf(size) === "square";
}
