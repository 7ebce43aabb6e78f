import type { Words } from "../words/en.ts";
import { type HelpRow, helpRow } from "../words/help-row.ts";
import type { Html } from "./html.ts";
import { HtmlTable } from "./html-table.tsx";
import { KEY_ACTIONS, keysOf } from "./keys.ts";
import type { Settings } from "./settings.ts";

export function InputHelp({ w, inputs }: {
  w: Words;
  inputs: { title: string; about?: string; rows: Record<string, HelpRow> };
}): Html {
  return (
    <>
      <h2>{inputs.title}</h2>
      {inputs.about && <p>{inputs.about}</p>}
      <HtmlTable headings={[w.help.input, w.help.does]}>
        {Object.values(inputs.rows).map(({ input, does }) => (
          <tr>
            <th scope="row">{input}</th>
            <td>{does}</td>
          </tr>
        ))}
      </HtmlTable>
    </>
  );
}

/** The keys that always work, and the player's own. */
export function KeyHelp(
  { w, settings }: { w: Words; settings: Settings },
): Html {
  const keys = keysOf(settings);
  const own = KEY_ACTIONS.filter((action) => keys[action])
    .map((
      action,
    ) => [action, helpRow(keys[action].toUpperCase(), w.keys[action])]);
  const { list, restart, ...first } = w.help.keys.rows;
  const rows = { ...first, ...Object.fromEntries(own), list, newGame: restart };
  return <InputHelp w={w} inputs={{ ...w.help.keys, rows }} />;
}
