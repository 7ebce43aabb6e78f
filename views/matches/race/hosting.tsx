// The forms that start a race, and those that only its host has.
import { RIVALS } from "../../../engine/matches/rival.ts";
import type { RaceView } from "../../../engine/matches/standings.ts";
import { isHosting } from "../../../engine/matches/view.ts";
import { Hidden, LevelChoice } from "../../parts/fields.tsx";
import type { Html } from "../../parts/html.ts";
import type { Visitor } from "../../parts/visitor.ts";
import type { Words } from "../../words/en.ts";
import type { MatchFacts } from "../kind-view.ts";

type Props = { w: Words } & MatchFacts<RaceView>;

export function StartForm({ w, match, path }: Props): Html {
  const form = { values: { level: match.options.level } };
  return (
    <form class="inline start" method="post" action={`${path}/start`}>
      <LevelChoice w={w} form={form} label={w.settings.level} />
      <button type="submit" class="primary" autofocus aria-describedby="state">
        {w.race.start}
      </button>
    </form>
  );
}

function RivalButtons({ w }: { w: Words }): Html {
  return (
    <div class="levels">
      {RIVALS.map((rival) => (
        <button type="submit" name="rival" value={rival}>
          <strong>{w.race.rivals[rival]}</strong>{" "}
          <span>{w.race.rivalsAbout[rival]}</span>
        </button>
      ))}
    </div>
  );
}

/** A race against the computer alone. */
export function ComputerRaceForm(
  { visitor: { w, settings } }: { visitor: Visitor },
): Html {
  return (
    <form class="card featured" method="post" action="/matches">
      <h2>{w.origins.race}</h2>
      <p>{w.race.againstComputer + w.space + w.race.cost}</p>
      <Hidden values={{ kind: "race" }} />
      <LevelChoice
        w={w}
        form={{ values: { level: settings.level } }}
        label={w.settings.level}
      />
      <RivalButtons w={w} />
    </form>
  );
}

export function HostForms({ w, match, path }: Props): Html | null {
  if (!isHosting(match)) return null;
  const r = w.race;
  const isChallenge = match.rows.some(({ challenge }) => challenge);
  const close = isChallenge ? r.closeChallenge : r.close;
  return (
    <>
      <form id="remove" hidden method="post" action={`${path}/remove`}></form>
      {match.phase === "lobby" && (
        <details>
          <summary>{r.addRival}</summary>
          <form class="stack" method="post" action={`${path}/rival`}>
            <RivalButtons w={w} />
          </form>
        </details>
      )}
      {match.phase === "lobby" && !match.previous && (
        <a id="other-ways" href="/races">{r.otherWays}</a>
      )}
      {match.phase === "running" && match.start === "anytime" && (
        <details>
          <summary>{close}</summary>
          <form class="stack" method="post" action={`${path}/close`}>
            <p class="note">{r.closeAbout}</p>
            <div class="actions">
              <button type="submit">{r.closeNow}</button>
            </div>
          </form>
        </details>
      )}
    </>
  );
}
