import type { Html } from "../parts/html.ts";
import type { PartProps } from "../play/screen.ts";
import { shadingOf } from "./shading.ts";

/**
 * What the colours on a lost board mean. The style sheet writes the labels, so
 * that a text browser, which shows no colours, shows no key either.
 */
export function ColourKey({ screen }: PartProps): Html | null {
  const { lossRings, basis, shared } = shadingOf(screen);
  const colours = [
    ...[...new Set(lossRings.values())].filter((ring) => ring !== "lostHere"),
    ...basis.size > 0 ? ["basis" as const] : [],
    ...shared.size > 0 ? ["shared" as const] : [],
  ];
  if (colours.length === 0) return null;
  return (
    <p class="colour-key" aria-hidden="true">
      {(["exploded", ...colours] as const).map((colour) => (
        <span data-colour={colour} data-label={screen.w.solver.colours[colour]}>
        </span>
      ))}
    </p>
  );
}
