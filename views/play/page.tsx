import type { Cell } from "../../engine/board/grid.ts";
import { cellNamed } from "../../engine/commands/parse.ts";
import { MatchPanel } from "../matches/game-parts.tsx";
import { type FormState, Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { KeyHelp } from "../parts/input-help.tsx";
import { Page } from "../parts/page.tsx";
import { PlainRefresh } from "../parts/plain-refresh.tsx";
import { titleFrom } from "../parts/sentences.ts";
import type { Visitor } from "../parts/visitor.ts";
import { SittingPanel } from "../records/sitting.tsx";
import { hasPanel } from "../variants/variant-views.ts";
import { BoardBox, lookAttributes } from "./board-box.tsx";
import { BoardOverlay } from "./board-overlay.tsx";
import { CommandForm } from "./command-box.tsx";
import { Controls, Tools } from "./controls.tsx";
import { type EndFacts, EndPanel } from "./end-panel.tsx";
import { Header } from "./header.tsx";
import { MessageActions } from "./message-actions.tsx";
import { KeyField, SeenField } from "./move-fields.tsx";
import { LevelTabs } from "./restart.tsx";
import { type GameScreen, movesPath, type PartProps } from "./screen.ts";
import { scriptData, scriptsOf } from "./script.ts";
import { placeOfGame, sourceView } from "./source-views.ts";
import { greetingWords, secondsLeft } from "./speech/events.ts";
import { gameTitle } from "./speech/titles.ts";
import { stylesOf } from "./styles.ts";
import { VariantPanel } from "./variant-panel.tsx";

export type GamePageProps = {
  visitor: Visitor;
  screen: GameScreen;
  board: Html;
  said: string;
  /** `said` tells of the move that ended the game, as the end panel does. */
  saysEnding?: boolean;
  /** A command that could not be read, to be mended. */
  typed?: string;
  back?: string;
  undealt?: Cell;
  endFacts?: EndFacts;
  /** A name that was refused. */
  naming?: FormState;
};

export function GamePage(props: GamePageProps): Html {
  const { visitor, screen, said } = props;
  const { w, view, playable } = screen;
  const { scored } = view.options.variant;
  const { BarLink, Panel, panelGreets } = sourceView(view.options);
  const place = placeOfGame(screen);
  const title = gameTitle(w, view.options);
  const isShownElsewhere = screen.followsPost
    ? props.saysEnding
    : view.result || (panelGreets && view.moves === 0);
  const followsClick = screen.followsPost &&
    cellNamed(view.options, screen.focus ?? "") !== undefined;
  return (
    <Page
      visitor={visitor}
      place={place}
      title={said ? `${said} ${title}` : title}
      // The message names cells, which would spoil the board.
      previewTitle={titleFrom([screen.name ?? false, title])}
      styles={stylesOf(screen)}
      {...scriptsOf(screen)}
      skip={playable ? { to: "command", label: w.game.skip } : undefined}
      head={<TimeUp screen={screen} />}
    >
      <div
        id="game"
        data-clock={visitor.settings.clock ? undefined : "off"}
        data-arrived={followsClick ? undefined : ""}
        data-uncovered={screen.isUncovered ? "" : undefined}
        data-script={playable ? scriptData(screen) : undefined}
        {...lookAttributes(screen)}
      >
        {playable &&
          ["offline", "slow", "asleep"].map((id) => (
            <p id={id} class="notice" hidden></p>
          ))}
        {playable && <CommandForm screen={screen} typed={props.typed} />}
        <div class="bar">
          <h1 id="title">{title}</h1>
          {BarLink
            ? <BarLink screen={screen} />
            : playable && !scored && place === "play" && (
              <LevelTabs screen={screen} />
            )}
        </div>
        {Panel
          ? <Panel screen={screen} />
          : hasPanel(view) && <VariantPanel screen={screen} />}
        <MatchPanel screen={screen} />
        <Header screen={screen} />
        <form role="none" id="play" method="post" action={movesPath(screen)}>
          {playable && (
            <>
              {/* Enter on a tool presses the first button, so it is harmless. */}
              <button type="submit" name="command" value="status" hidden>
                {w.game.send}
              </button>
              <KeyField screen={screen} />
              <Hidden values={{ button: true }} />
              <SeenField screen={screen} />
              <Tools screen={screen} />
            </>
          )}
          <BoardBox screen={screen}>{props.board}</BoardBox>
          {playable && <BoardOverlay screen={screen} />}
        </form>
        {playable && <Controls screen={screen} />}
        <div class="message">
          {/* Live as well as read with the focus, a result would be said twice. */}
          <p
            id="said"
            role="status"
            aria-live={screen.followsPost ? "off" : "polite"}
            data-routine={isShownElsewhere ? "" : undefined}
          >
            {said || greetingWords(w, view)}
          </p>
          {playable && (
            <MessageActions
              screen={screen}
              back={props.back}
              undealt={props.undealt}
            />
          )}
          {playable && !view.result && (
            <noscript>
              <p class="note">{w.game.stillClock}</p>
            </noscript>
          )}
        </div>
        <EndPanel
          screen={screen}
          endFacts={props.endFacts}
          naming={props.naming}
        />
        {playable && <SittingPanel screen={screen} />}
        {playable && <HiddenParts screen={screen} />}
      </div>
    </Page>
  );
}

/** What takes no room on the page until it is needed. */
function HiddenParts({ screen: { w, settings } }: PartProps): Html {
  return (
    <>
      <div id="news" hidden></div>
      <dialog id="keys" aria-label={w.game.keys}>
        <form role="none" method="dialog">
          <button type="submit" aria-describedby="key-list">
            {w.game.close}
          </button>
        </form>
        <div id="key-list">
          <KeyHelp w={w} settings={settings} />
        </div>
      </dialog>
    </>
  );
}

/** Without script, the page itself comes back when the time is up. */
function TimeUp({ screen: { view } }: PartProps): Html {
  const { limitMs } = view.options;
  return (
    <>
      {limitMs !== undefined && view.status === "playing" && (
        <PlainRefresh seconds={secondsLeft(view, limitMs)} />
      )}
    </>
  );
}
