import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { Words } from "../words/en.ts";
import type { Html } from "./html.ts";
import { LinkPreview } from "./link-preview.tsx";
import { Masthead, type SkipLink } from "./masthead.tsx";
import { type Place, placeOfPath } from "./places.ts";
import type { Visitor } from "./visitor.ts";

const HTMX_CONFIG = JSON.stringify({
  history: false,
  includeIndicatorCSS: false,
  // The script owns these, so a swap must leave them be.
  morphIgnore: ["data-htmx-powered", "tabindex", "role"],
});

type PageProps = {
  visitor: Visitor;
  /** Its place in the site, if its path does not tell. */
  place?: Place;
  title?: string;
  /** The title of a link's preview in a chat app, if it is not the page's own. */
  previewTitle?: string;
  /** Style sheets besides base.css, without their ending. */
  styles?: string[];
  /** Modules, without their ending, in the order in which they run. */
  scripts?: string[];
  /** The modules that those import, so that all are fetched at once. */
  imports?: string[];
  skip?: SkipLink;
  head?: Child;
  children?: Child;
};

export function pageTitle(w: Words, title?: string): string {
  return title ? `${title} · ${w.title}` : w.title;
}

export function Page(props: PageProps): Html {
  const { visitor, title, styles = ["pages"], scripts = [] } = props;
  const { w, settings, asset } = visitor;
  const place = props.place ?? placeOfPath(visitor.path);
  const skip = props.skip ?? { to: "content", label: w.nav.skip };
  return (
    <>
      {raw("<!doctype html>")}
      <html
        lang={w.tag}
        dir={w.direction}
        data-theme={settings.theme}
        data-cell-size={settings.cell_size}
      >
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <meta name="description" content={w.tagline} />
          <meta name="htmx-config" content={HTMX_CONFIG} />
          <title>{pageTitle(w, title)}</title>
          <LinkPreview
            visitor={visitor}
            title={props.previewTitle ?? pageTitle(w, title)}
          />
          <link rel="icon" href={asset("icon.svg")} />
          <link rel="apple-touch-icon" href={asset("icon-192.png")} />
          <link rel="manifest" href={asset(`${w.tag}.webmanifest`)} />
          {["base", "icons", ...styles].map((name) => (
            <link rel="stylesheet" href={asset(`${name}.css`)} />
          ))}
          {settings.theme !== "light" && (
            <link
              rel="stylesheet"
              href={asset("dark.css")}
              media={settings.theme === "dark"
                ? undefined
                : "(prefers-color-scheme: dark)"}
            />
          )}
          {/* They hold back the first paint, so the board is a grid before it has the focus. */}
          {scripts.map((name) => (
            <script type="module" blocking="render" src={asset(`${name}.js`)}>
            </script>
          ))}
          {props.imports?.map((name) => (
            <link rel="modulepreload" href={asset(`${name}.js`)} />
          ))}
          {/* game.js has no room for it, and loads it when the menu opens. */}
          {!scripts.includes("game") && (
            <script type="module" src={asset("menu.js")}></script>
          )}
          {/* The game screen shows no date, and has no room for more script. */}
          {!settings.time_zone && styles[0] !== "game" && (
            <script type="module" src={asset("time-zone.js")}></script>
          )}
          {props.head}
        </head>
        <body class={styles[0]} data-place={place}>
          <Masthead visitor={visitor} place={place} skip={skip} />
          <main id="content">{props.children}</main>
        </body>
      </html>
    </>
  );
}
