import type { Lesson } from "../../engine/rules/source.ts";
import { Picture, PICTURE_STYLES } from "../learn/picture.tsx";
import { ColumnPage } from "../parts/column-page.tsx";
import { EntryLabel } from "../parts/entry.tsx";
import type { Html } from "../parts/html.ts";
import { InputHelp, KeyHelp } from "../parts/input-help.tsx";
import type { Visitor } from "../parts/visitor.ts";

export function HelpPage({ visitor }: { visitor: Visitor }): Html {
  const { w } = visitor;
  const { classic, arcade, solver, tables, pointer, commands } = w.help;
  const topics = [
    classic,
    arcade,
    w.expedition.help,
    w.team.help,
    w.race.help,
    w.duel.help,
    solver,
    tables,
  ];
  const pictures = new Map<string, Lesson>([
    [classic.text[0], "number"],
    [classic.text[1], "flag"],
    [classic.text[2], "chord"],
    [solver.text[1], "one-two"],
  ]);
  return (
    <ColumnPage
      visitor={visitor}
      heading={w.nav.help}
      icon="help"
      styles={PICTURE_STYLES}
    >
      <p>
        <a class="button entry" data-place="learn" href="/learn">
          <EntryLabel
            icon="learn"
            title={w.welcome.firstLesson}
            about={w.help.lessonsAbout}
          />
        </a>
      </p>
      {topics.map(({ title, text }) => (
        <section class="card prose">
          <h2>{title}</h2>
          {text.map((paragraph) => {
            const picture = pictures.get(paragraph);
            return (
              <div class="pictured">
                <p>{paragraph}</p>
                {picture && <Picture w={w} of={picture} />}
              </div>
            );
          })}
        </section>
      ))}
      {[
        <InputHelp w={w} inputs={pointer} />,
        <KeyHelp w={w} settings={visitor.settings} />,
        <InputHelp w={w} inputs={commands} />,
      ].map((inputs) => <section class="card prose">{inputs}</section>)}
    </ColumnPage>
  );
}
