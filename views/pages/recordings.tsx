import type { RecordingFacts } from "../../engine/analysis/recorded.ts";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import { Page } from "../parts/page.tsx";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";

type Listed = RecordingFacts & { id: string; broughtAt: number };

export function RecordingsPage(
  { visitor, listings }: { visitor: Visitor; listings: readonly Listed[] },
): Html {
  const { w } = visitor;
  const say = w.recordings;
  return (
    <Page visitor={visitor} title={say.title}>
      <div class="column">
        <h1>{say.title}</h1>
        <form
          class="card stack"
          method="post"
          action="/replays"
          enctype="multipart/form-data"
        >
          <label class="field">
            {say.file}
            <input type="file" name="file" required />
          </label>
          <div class="actions">
            <button type="submit" class="primary">{say.watch}</button>
          </div>
          <p class="note">{say.kept}</p>
        </form>
        <section class="card ranking">
          {listings.length === 0
            ? <p>{say.none}</p>
            : (
              <HtmlTable headings={[w.ending.replay, say.result, say.brought]}>
                {listings.map((listing) => <Entry w={w} {...listing} />)}
              </HtmlTable>
            )}
        </section>
      </div>
    </Page>
  );
}

function Entry({ w, id, ...facts }: Listed & { w: Words }): Html {
  const title = facts.name || w.recordings.untitled(facts.format);
  return (
    <tr data-recording={id}>
      <th scope="row">
        <a id={`name-${id}`} href={`/replays/${id}`}>
          <bdi>{title}</bdi>
        </a>
        <small>{w.units.shape(facts.width, facts.height, facts.mines)}</small>
      </th>
      <td>
        {w.replay.results[facts.result]}
        <small>{w.units.time(facts.elapsedMs)}</small>
      </td>
      <td>
        <form role="none" method="post" action={`/replays/${id}/remove`}>
          <small>{w.format.date(facts.broughtAt)}</small>
          <button type="submit" aria-describedby={`name-${id}`}>
            {w.recordings.remove}
          </button>
        </form>
      </td>
    </tr>
  );
}
