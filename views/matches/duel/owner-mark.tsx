import type { Html } from "../../parts/html.ts";

/** A mine in a player's shape and colour. */
export function OwnerMark({ seat }: { seat: number }): Html {
  return (
    <i class="owner" data-owner={seat} data-colour={seat} aria-hidden="true">
    </i>
  );
}
