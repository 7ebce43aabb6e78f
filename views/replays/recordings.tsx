import type { RecordingFacts } from "../../engine/replays/recorded.ts";
import { ColumnPage, RECORD_STYLES } from "../parts/column-page.tsx";
import { EmptyList } from "../parts/empty-list.tsx";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import { Page } from "../parts/page.tsx";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";

type Listing = RecordingFacts & { id: string; broughtAt: number };

export function recordingTitle(w: Words, facts: RecordingFacts): string {
  return facts.name || w.recordings.untitled(facts.format);
}

export function RecordingsPage(
  { visitor, listings, hasRemoved }: {
    visitor: Visitor;
    listings: readonly Listing[];
    hasRemoved: boolean;
  },
): Html {
  const { w } = visitor;
  const say = w.recordings;
  return (
    <ColumnPage visitor={visitor} heading={say.title} styles={RECORD_STYLES}>
      {hasRemoved && <p class="done" role="status">{say.removed}</p>}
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
          ? <EmptyList text={say.none} />
          : (
            <HtmlTable headings={[w.ending.replay, say.result, say.importedOn]}>
              {listings.map((listing) => (
                <ListingRow visitor={visitor} {...listing} />
              ))}
            </HtmlTable>
          )}
      </section>
    </ColumnPage>
  );
}

/** Asks before a recording is removed. The focus is on Keep, in case of a double Enter. */
export function RemovalPage(
  { visitor, listing }: { visitor: Visitor; listing: Listing },
): Html {
  const { w } = visitor;
  const say = w.recordingRemoval;
  const path = `/replays/${listing.id}`;
  return (
    <Page visitor={visitor} title={say.question} styles={RECORD_STYLES}>
      <div class="column">
        <h1 id="question">{say.question}</h1>
        <form class="card stack" method="post" action={`${path}/remove`}>
          <p>
            <bdi>{recordingTitle(w, listing)}</bdi>
            {" · "}
            {w.replay.results[listing.result]}
            {" · "}
            {w.units.time(listing.elapsedMs)}
          </p>
          <p id="warning">{say.warning}</p>
          <div class="actions">
            <a
              class="button primary"
              href={path}
              autofocus
              aria-describedby="question warning"
            >
              {say.keep}
            </a>
            <button type="submit" class="danger">{w.recordings.remove}</button>
          </div>
        </form>
      </div>
    </Page>
  );
}

function ListingRow(
  { visitor: { w, settings }, id, ...facts }: Listing & { visitor: Visitor },
): Html {
  return (
    <tr data-recording={id}>
      <th scope="row">
        <a href={`/replays/${id}`}>
          <bdi>{recordingTitle(w, facts)}</bdi>
        </a>
        <small>{w.units.shape(facts.width, facts.height, facts.mines)}</small>
      </th>
      <td>
        {w.replay.results[facts.result]}
        <small>{w.units.time(facts.elapsedMs)}</small>
      </td>
      <td>{w.format.date(facts.broughtAt, settings.time_zone)}</td>
    </tr>
  );
}
