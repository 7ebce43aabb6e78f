import type { Child } from "hono/jsx";
import type { Html } from "../../parts/html.ts";

type RunnerProps = {
  rank: number;
  percent: number;
  result: string;
  isOwn?: boolean;
  computer?: string;
  /** Who it is. */
  children?: Child;
};

/** One line of the list beside a board: a name, a bar and a result. */
export function Runner(
  { rank, percent, result, isOwn, computer, children }: RunnerProps,
): Html {
  return (
    <li
      value={rank}
      data-rank={rank}
      data-progress={percent}
      data-computer={computer}
      class={isOwn ? "own" : undefined}
    >
      {children} <b>{result}</b>
      <progress max={100} value={percent} aria-hidden="true"></progress>
    </li>
  );
}
