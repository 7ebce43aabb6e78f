import type { Child } from "hono/jsx";
import type { Html } from "./html.ts";

export type Figure = { label: string; value: Child };

export function Figures({ figures }: { figures: Figure[] }): Html {
  return (
    <dl class="figures">
      {figures.map(({ label, value }) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
