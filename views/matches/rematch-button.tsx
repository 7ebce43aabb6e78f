import type { Html } from "../parts/html.ts";

/** The main button in the end panel of a match that has ended. */
export function RematchButton(
  { path, label }: { path: string; label: string },
): Html {
  return (
    <form role="none" method="post" action={`${path}/rematch`}>
      <button type="submit" class="primary">{label}</button>
    </form>
  );
}
