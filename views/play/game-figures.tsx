import { type PlayFigures, totalClicks } from "../../engine/replays/figures.ts";
import { givenOf } from "../../engine/rules/source.ts";
import { Figures } from "../parts/figures.tsx";
import type { Html } from "../parts/html.ts";
import { variantView } from "../variants/variant-views.ts";
import type { Words } from "../words/en.ts";
import type { GameScreen, PartProps } from "./screen.ts";

type Figure = {
  label: string;
  about: string;
  text: string;
  /** The element's id and `data-value`, for programs that read the page. */
  id?: string;
  value?: number;
};

export function perSecond(w: Words, count: number, elapsedMs: number): string {
  return elapsedMs ? w.format.fixed(count * 1000 / elapsedMs, 2) : w.none;
}

function shareOf(w: Words, part: number, whole: number): string {
  return whole ? w.format.percent(part / whole) : w.none;
}

type FiguresProps = PartProps & { figures?: PlayFigures };

/** The cells that a lesson or a drill begins with would count as solved, and nobody clears a duel's board. */
function hasFigures({ view }: GameScreen): boolean {
  return givenOf(view.options) === undefined && !view.turns;
}

/** For a replay: the main figures, and the rest to unfold. */
export function GameFigures({ screen, figures }: FiguresProps): Html | null {
  if (!hasFigures(screen)) return null;
  return (
    <>
      <FigureTiles screen={screen} figures={figures} />
      <AllFigures screen={screen} figures={figures} />
    </>
  );
}

/** For the end panel, where a newcomer should meet none of them unasked. */
export function FoldedFigures({ screen, figures }: FiguresProps): Html | null {
  if (!hasFigures(screen)) return null;
  return (
    <details id="figures">
      <summary>{screen.w.figures.title}</summary>
      <FigureTiles screen={screen} figures={figures} />
      <AllFigures screen={screen} figures={figures} />
    </details>
  );
}

function FigureTiles({ screen, figures }: FiguresProps): Html {
  const { w, view } = screen;
  const tiles = mainFigures(screen, figures).map((figure) => ({
    label: figure.label,
    value: <span id={figure.id} data-value={figure.value}>{figure.text}</span>,
  }));
  return <Figures figures={variantView(view.options).tiles(w, view, tiles)} />;
}

/** Every figure, with what it means. */
function AllFigures({ screen, figures }: FiguresProps): Html | null {
  if (!figures) return null;
  return (
    <details id="more-figures">
      <summary>{screen.w.figures.more}</summary>
      <table class="grid">
        <tbody>
          {furtherFigures(screen, figures).map(row)}
          {mainFigures(screen, figures).map(({ label, about, text }) =>
            row({ label, about, text })
          )}
        </tbody>
      </table>
    </details>
  );
}

function row({ label, about, text, id, value }: Figure): Html {
  return (
    <tr>
      <th scope="row">
        {label}
        <br />
        <small>{about}</small>
      </th>
      <td id={id} data-value={value}>{text.replaceAll(" ", "\u00a0")}</td>
    </tr>
  );
}

/** These work without `figures`, which are missing if the stored moves are damaged. */
function mainFigures({ w, view }: GameScreen, figures?: PlayFigures): Figure[] {
  const { elapsedMs, status, options } = view;
  const { bbbv = 0, solvedBbbv = 0 } = figures ?? view.result ?? {};
  const clicks = figures ? totalClicks(figures.clicks) : view.clicks;
  const { format: f, ending: label, figures: { about, estimate } } = w;
  const solved = solvedBbbv < bbbv ? `${f.number(solvedBbbv)} / ` : "";
  const estimateMs = Math.round(elapsedMs * bbbv / solvedBbbv);
  const hasEstimate = status !== "won" && !options.variant.scored;
  return [
    {
      id: "duration",
      label: label.time,
      about: about.time,
      text: w.units.time(elapsedMs),
      value: elapsedMs,
    },
    {
      id: "bbbv",
      label: label.bbbv,
      about: about.bbbv,
      text: solved + f.number(bbbv),
      value: bbbv,
    },
    {
      label: label.rate,
      about: about.rate,
      text: perSecond(w, solvedBbbv, elapsedMs),
    },
    { label: label.clicks, about: about.clicks, text: f.number(clicks) },
    {
      label: label.efficiency,
      about: about.efficiency,
      text: shareOf(w, solvedBbbv, clicks),
    },
    ...hasEstimate
      ? [{
        ...estimate,
        text: estimateMs && solvedBbbv ? w.units.margin(estimateMs) : w.none,
      }]
      : [],
  ];
}

function furtherFigures(
  { w, view }: GameScreen,
  figures: PlayFigures,
): Figure[] {
  const { clicks, effectiveClicks, solvedBbbv } = figures;
  const say = w.figures;
  const count = (id: keyof typeof say.counts, value: number): Figure => ({
    ...say.counts[id],
    id,
    value,
    text: w.format.number(value),
  });
  return [
    count("left-clicks", clicks.left),
    count("right-clicks", clicks.right),
    count("chords", clicks.chord),
    {
      ...say.clickRate,
      text: perSecond(w, totalClicks(clicks), view.elapsedMs),
    },
    count("zini", figures.zini),
    count("human-zini", figures.humanZini),
    {
      ...say.correctness,
      text: shareOf(w, effectiveClicks, totalClicks(clicks)),
    },
    { ...say.throughput, text: shareOf(w, solvedBbbv, effectiveClicks) },
    count("openings", figures.openings),
    count("islands", figures.islands),
  ];
}
