import type { Lesson } from "../../engine/rules/source.ts";
import { Picture, PICTURE_STYLES } from "../learn/picture.tsx";
import type { Html } from "../parts/html.ts";
import { InputHelp, KeyHelp } from "../parts/input-help.tsx";
import { Page } from "../parts/page.tsx";
import type { Visitor } from "../parts/visitor.ts";

export function HelpPage({ visitor }: { visitor: Visitor }): Html {
  const { w } = visitor;
  const { classic, arcade, solver, tables, pointer, commands } = w.help;
  const pictures = new Map<string, Lesson>([
    [classic.text[0], "number"],
    [classic.text[1], "flag"],
    [classic.text[2], "chord"],
    [solver.text[1], "one-two"],
  ]);
  return (
    <Page visitor={visitor} title={w.nav.help} styles={PICTURE_STYLES}>
      <div class="column">
        <h1>{w.nav.help}</h1>
        <p>
          <a href="/learn">{w.learn.invitation}</a>
        </p>
        {[classic, arcade, w.expedition.help, w.race.help, solver, tables].map((
          { title, text },
        ) => (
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
      </div>
    </Page>
  );
}
