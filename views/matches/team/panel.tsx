// What a team adds to the game screen.
import type { Cell } from "../../../engine/board/grid.ts";
import type { TeamView } from "../../../engine/matches/team.ts";
import { TEAM_LIVES } from "../../../engine/variants/team.ts";
import { Hidden } from "../../parts/fields.tsx";
import type { Html } from "../../parts/html.ts";
import { Icon } from "../../parts/icon.tsx";
import { ButtonForm } from "../../play/move-fields.tsx";
import {
  commandAttributes,
  type GameScreen,
  MORPH,
  type Swap,
} from "../../play/screen.ts";
import type { CellInMatch } from "../kind-view.ts";
import { MatchNews } from "../news.tsx";
import { markOf, PartnerMoves } from "../partner-moves.tsx";
import { SeatBadge } from "../seat-badge.tsx";
import { seatName } from "../seat-name.ts";
import { newsSince } from "./speech.ts";

type Props = { screen: GameScreen; match: TeamView; swap?: Swap };

/** Whoever was brought along to another board is told why theirs has changed. */
function firstNews({ w, view }: GameScreen, team: TeamView): string {
  if (team.previous && !view.dealt) return w.team.nextBoardHint;
  return team.rows.length === 1 && !team.own?.isDone ? w.team.inviteHint : "";
}

export function TeamPanel({ screen, match }: Props): Html {
  const { w } = screen;
  return (
    <section class="information seats" aria-label={w.team.players}>
      <Lives screen={screen} match={match} />
      <Players screen={screen} match={match} />
      <MatchNews text={firstNews(screen, match)} />
      <a href={`/matches/${match.id}`} data-match>{w.team.invite}</a>
      <PartnerMoves screen={screen} news={[]} />
    </section>
  );
}

export function TeamPanelChanges({ screen, match }: Props): Html {
  const { w, view, seen } = screen;
  return (
    <>
      <Lives screen={screen} match={match} swap={MORPH} />
      <Players screen={screen} match={match} swap={MORPH} />
      <PartnerMoves
        screen={screen}
        news={newsSince(w, match, view, seen)}
        swap={MORPH}
      />
    </>
  );
}

function Lives({ screen: { w }, match: { lives }, swap }: Props): Html {
  return (
    <p id="lives" data-value={lives} hx-swap-oob={swap}>
      {Array.from(
        { length: TEAM_LIVES },
        (_, at) => (
          <span class={at < lives ? undefined : "spent"}>
            <Icon name="lives" />
          </span>
        ),
      )}
      <span class="unseen">{w.say.lives(lives)}</span>
    </p>
  );
}

function Players({ screen: { w }, match, swap }: Props): Html {
  return (
    <ul id="seats" tabindex={0} hx-swap-oob={swap}>
      {match.rows.map((row, seat) => (
        <li
          data-seat={seat}
          data-opened={row.opened}
          class={row.isOwn ? "own" : undefined}
          hidden={row.hasLeft}
        >
          <SeatBadge row={row} seat={seat} /> <bdi>{seatName(w, row)}</bdi>{" "}
          <b title={w.team.columns.opened}>
            {w.format.number(row.opened)}
            <span class="unseen">{w.team.openedUnit}</span>
          </b>
        </li>
      ))}
    </ul>
  );
}

export function TeamControls({ screen, match }: Props): Html {
  const { w } = screen;
  return (
    <>
      {/* Without script nothing else brings the partners' moves. */}
      <ButtonForm screen={screen}>
        <button id="refresh" {...commandAttributes(screen, "status")}>
          <Icon name="restart" />
          <span>
            <span class="without-script">{w.match.refresh}</span>
            <span class="with-script">{w.team.whatsNew}</span>
          </span>
        </button>
      </ButtonForm>
      <form role="none" method="post" action={`/matches/${match.id}/leave`}>
        <Hidden values={{ stay: true }} />
        <button id="leave" type="submit">
          <Icon name="quit" />
          <span>{w.team.leaveShort}</span>
        </button>
      </form>
    </>
  );
}

/** A flag shows whose it is. A page that has just loaded also marks the partners' last moves. */
export function teamCell(
  { w, view, playable, seen }: GameScreen,
  { rows }: TeamView,
  cell: Cell,
): CellInMatch | undefined {
  const { seating, cells } = view;
  const isFlag = cells[cell] === "flag" || cells[cell] === "wrong-flag";
  const seat = isFlag ? seating?.touches[cell]?.seat : undefined;
  const isFresh = playable && seen === undefined && !view.result;
  const last = isFresh
    ? seating?.lastMoves.findLast((move) =>
      move.cell === cell && move.seat !== view.seat
    )
    : undefined;
  const owner = seat !== undefined && rows[seat] && { row: rows[seat], seat };
  const mover = last && rows[last.seat] && { row: rows[last.seat], ...last };
  if (!owner && !mover) return undefined;
  return {
    label: owner ? w.team.flagOf(seatName(w, owner.row)) : undefined,
    badges: [
      ...owner ? [<SeatBadge {...owner} />] : [],
      ...mover
        ? [<SeatBadge {...mover} marks={markOf(view, mover.version)} />]
        : [],
    ],
  };
}
