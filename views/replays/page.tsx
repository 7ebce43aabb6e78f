import { lastStep, timeAt } from "../../engine/replays/replay.ts";
import type { Html } from "../parts/html.ts";
import { Page } from "../parts/page.tsx";
import { titleFrom } from "../parts/sentences.ts";
import type { Visitor } from "../parts/visitor.ts";
import { BoardBox, lookAttributes } from "../play/board-box.tsx";
import { Header } from "../play/header.tsx";
import { gameTitle } from "../play/speech/titles.ts";
import { stylesOf } from "../play/styles.ts";
import { VariantPanel } from "../play/variant-panel.tsx";
import { hasPanel } from "../variants/variant-views.ts";
import { SolvedBbbv, StepActions, StepLinks, Trail } from "./frame.tsx";
import { recordingTitle } from "./recordings.tsx";
import { frameWords } from "./speech.ts";
import { type Frame, FRAMES_PER_REQUEST } from "./subject.ts";
import { Summary } from "./summary.tsx";

const SPEEDS = [0.25, 0.5, 1, 2, 4];

export function ReplayPage(
  { visitor, board, ...frame }: Frame & { visitor: Visitor; board: Html },
): Html {
  const { screen, subject: { recording } } = frame;
  const { w, id, view } = screen;
  const name = recording
    ? recordingTitle(w, recording)
    : titleFrom([screen.name ?? false, gameTitle(w, view.options)]);
  const said = frameWords(frame);
  return (
    <Page
      visitor={visitor}
      title={`${said} ${w.replay.title} · ${name}`}
      previewTitle={`${w.replay.title} · ${name}`}
      styles={[...stylesOf(screen), "replay", "coach"]}
      scripts={["replay", "copy", "zoom"]}
      imports={["board", "frames", "speech"]}
    >
      <div id="game" data-replay="" {...lookAttributes(screen)}>
        <div class="bar">
          <h1>
            {w.replay.title} · <bdi>{name}</bdi>
          </h1>
          {!recording && <a href={`/games/${id}`}>{w.replay.toGame}</a>}
          {recording?.isOwn && <a href="/replays">{w.recordings.title}</a>}
        </div>
        <section id="transport" aria-label={w.game.controls}>
          <Scrubber {...frame} />
          <StepLinks {...frame} />
        </section>
        {hasPanel(view) && <VariantPanel screen={screen} />}
        <Header screen={screen} />
        <BoardBox screen={screen}>
          <div class="stage">
            {board}
            <Trail {...frame} />
          </div>
        </BoardBox>
        <div class="message">
          <SolvedBbbv {...frame} />
          <p id="said" role="status" aria-live="polite">{said}</p>
        </div>
        <div id="analysis">
          <StepActions {...frame} />
          <Summary {...frame} />
        </div>
      </div>
    </Page>
  );
}

function Scrubber({ subject, step, screen: { w } }: Frame): Html {
  const { replay } = subject.analysis;
  const last = lastStep(replay);
  const timesMs = Array.from({ length: last + 1 }, (_, i) => timeAt(replay, i));
  return (
    <div class="scrubber with-script">
      <button
        id="run"
        type="button"
        class="primary"
        data-play={w.replay.play}
        data-stop={w.replay.stop}
      >
        {w.replay.play}
      </button>
      <input
        id="scrub"
        type="range"
        max={last}
        value={step.number}
        autocomplete="off"
        aria-label={w.replay.position}
        data-times={timesMs.join()}
        data-frames={`${subject.path}/frames?version=${replay.ended.version}`}
        data-span={FRAMES_PER_REQUEST}
        data-offline={w.replay.offline}
        data-gone={w.replay.gone}
        data-retrying={w.replay.retrying}
        data-busy={w.replay.busy}
      />
      <select id="speed" aria-label={w.replay.speed}>
        {SPEEDS.map((speed) => (
          <option value={speed} selected={speed === 1}>
            {w.format.number(speed)} ×
          </option>
        ))}
      </select>
    </div>
  );
}
