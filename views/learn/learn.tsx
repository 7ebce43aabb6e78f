import type { LocalTime } from "../../engine/daily/dates.ts";
import { drillIdOf } from "../../engine/learn/drills.ts";
import type { Learning } from "../../engine/learn/learning.ts";
import { LESSON_NAMES } from "../../engine/rules/source.ts";
import { DIFFICULTIES } from "../../engine/solver/clear.ts";
import { IDEAS } from "../../engine/solver/proof.ts";
import { PageHeading } from "../parts/column-page.tsx";
import { LevelChoice } from "../parts/fields.tsx";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import { Page } from "../parts/page.tsx";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";
import { Picture, PICTURE_STYLES } from "./picture.tsx";
import { PuzzleCards, Strengths } from "./puzzles/overview.tsx";

type Props = { w: Words; learning: Learning };

export function LearnPage(
  { visitor, learning, time }: {
    visitor: Visitor;
    learning: Learning;
    time: LocalTime;
  },
): Html {
  const { w } = visitor;
  const done = LESSON_NAMES.filter((lesson) => learning.cleared[lesson]);
  const puzzleProps = { w, progress: learning.puzzles, time };
  const puzzles = (
    <>
      <PuzzleCards {...puzzleProps} />
      <Strengths {...puzzleProps} />
    </>
  );
  // A newcomer needs the lessons first.
  const leadsWithPuzzles = done.length === LESSON_NAMES.length ||
    Object.keys(learning.puzzles.skills).length > 0;
  return (
    <Page
      visitor={visitor}
      title={w.learn.title}
      styles={PICTURE_STYLES}
      scripts={["echo", "out-of-date"]}
    >
      <div class="column learn">
        <PageHeading icon="learn">{w.learn.title}</PageHeading>
        {leadsWithPuzzles && puzzles}
        {leadsWithPuzzles && <h2>{w.learn.lessonsTitle}</h2>}
        <p>
          {w.learn.about}
        </p>
        <p class="actions">
          <b id="progress" data-value={done.length}>
            {w.learn.progress(done.length, LESSON_NAMES.length)}
          </b>
          <progress
            aria-labelledby="progress"
            value={done.length}
            max={LESSON_NAMES.length}
          >
          </progress>
          <span class="jumps">
            <a href="#puzzles">{w.puzzles.title}</a>{" "}
            <a href="#drills">{w.learn.drills.title}</a>{" "}
            <a href="#graded">{w.learn.graded.title}</a>
          </span>
        </p>
        <Lessons w={w} learning={learning} />
        {!leadsWithPuzzles && puzzles}
        <Drills visitor={visitor} learning={learning} />
        <Graded visitor={visitor} />
      </div>
    </Page>
  );
}

function Lessons({ w, learning: { cleared } }: Props): Html {
  const next = LESSON_NAMES.find((lesson) => !cleared[lesson]);
  return (
    <form class="lessons" method="post" action="/games">
      {LESSON_NAMES.map((lesson, i) => (
        <section id={lesson} class="card" data-cleared={cleared[lesson]}>
          <h2 id={`${lesson}-title`}>
            {i + 1}. {w.learn.lessons[lesson].title}
            {cleared[lesson] && <mark>{w.learn.cleared(cleared[lesson])}</mark>}
          </h2>
          <Picture w={w} of={lesson} />
          <p>{w.learn.lessons[lesson].text}</p>
          <button
            type="submit"
            name="lesson"
            value={lesson}
            class={lesson === next ? "primary" : undefined}
            aria-describedby={`${lesson}-title`}
          >
            {cleared[lesson] ? w.learn.another : w.learn.start}
          </button>
        </section>
      ))}
    </form>
  );
}

function Drills(
  { visitor: { w, settings }, learning: { drills, missed } }: {
    visitor: Visitor;
    learning: Learning;
  },
): Html {
  const words = w.learn.drills;
  const costs = IDEAS.map((idea) => ({ idea, losses: missed[idea] ?? 0 }))
    .filter(({ losses }) => losses > 0).sort((a, b) => b.losses - a.losses);
  return (
    <section id="drills" class="card">
      <h2>{words.title}</h2>
      <p>{words.about}{w.space}{drills.length === 0 && words.none}</p>
      {drills.length > 0 && (
        <form class="levels" method="post" action="/games">
          {drills.map(({ options, missed, lostAt }) => (
            <button type="submit" name="drill" value={drillIdOf(options)}>
              <strong>{w.learn.lessons[missed].title}</strong>{" "}
              <span>
                {w.levels[options.level]} ·{" "}
                {w.format.date(lostAt, settings.time_zone)}
              </span>
            </button>
          ))}
        </form>
      )}
      {costs.length > 0 && (
        <>
          <h2>{words.costs}</h2>
          <HtmlTable headings={[words.idea, words.losses]}>
            {costs.map(({ idea, losses }) => (
              <tr data-idea={idea} data-value={losses}>
                <th scope="row">
                  <a href={`#${idea}`}>{w.learn.lessons[idea].title}</a>
                </th>
                <td>{w.format.number(losses)}</td>
              </tr>
            ))}
          </HtmlTable>
        </>
      )}
    </section>
  );
}

function Graded({ visitor: { w, settings } }: { visitor: Visitor }): Html {
  const { title, about, level, names, needs } = w.learn.graded;
  return (
    <form id="graded" class="card" method="post" action="/games">
      <h2>{title}</h2>
      <p>{about}</p>
      <LevelChoice w={w} form={{ values: settings }} label={level} />
      <div class="levels">
        {DIFFICULTIES.map((difficulty) => (
          <button type="submit" name="difficulty" value={difficulty}>
            <strong>{names[difficulty]}</strong>{" "}
            <span>{needs[difficulty]}</span>
          </button>
        ))}
      </div>
    </form>
  );
}
