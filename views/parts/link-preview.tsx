import type { Html } from "./html.ts";
import { placeOfPath } from "./places.ts";
import type { Visitor } from "./visitor.ts";

/** Games, matches, clubs and recordings are for whoever is given the link, not for searches. */
const UNLISTED_PATH = /^\/(games|matches|races|clubs|replays)\//;

/**
 * What a chat app shows for a link to the page. The picture is the same for a
 * whole place, so it can spoil no board.
 */
export function LinkPreview(
  { visitor: { w, path, origin, asset }, title }: {
    visitor: Visitor;
    title: string;
  },
): Html {
  const picture = `preview-${placeOfPath(path) ?? "play"}.png`;
  return (
    <>
      <meta property="og:title" content={title} />
      <meta property="og:site_name" content={w.title} />
      <meta property="og:image" content={origin + asset(picture)} />
      <meta name="twitter:card" content="summary_large_image" />
      {UNLISTED_PATH.test(path) && (
        <meta name="robots" content="noindex, nofollow" />
      )}
    </>
  );
}
