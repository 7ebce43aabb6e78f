import { CATALOGUES, LANGUAGES } from "../words/languages.ts";
import type { Html } from "./html.ts";
import { Icon } from "./icon.tsx";
import { pathOfPlace, type Place, PLACES } from "./places.ts";
import type { Visitor } from "./visitor.ts";

export type SkipLink = { to: string; label: string };

const MENU_PATHS = { settings: "/settings", help: "/help", quit: "/goodbye" };
const MENU_ITEMS = ["settings", "help", "quit"] as const;

/** What stands above every page: the name, the five places and the menu. */
export function Masthead(
  { visitor, place, skip }: { visitor: Visitor; place?: Place; skip: SkipLink },
): Html {
  const { w } = visitor;
  return (
    <div class="masthead">
      <header>
        <a class="skip" href={`#${skip.to}`}>{skip.label}</a>
        <a class="brand" href="/">
          <Icon name="mine" />
          <span>{w.title}</span>
        </a>{" "}
        <Places visitor={visitor} current={place} />
      </header>
      <Menu visitor={visitor} />
    </div>
  );
}

function Places(
  { visitor: { w, path }, current }: { visitor: Visitor; current?: Place },
): Html {
  return (
    <nav class="places" aria-label={w.nav.label}>
      {PLACES.map((place) => (
        <>
          <a
            href={pathOfPlace(place)}
            data-place={place}
            aria-current={place !== current
              ? undefined
              : path === pathOfPlace(place)
              ? "page"
              : "true"}
          >
            <Icon name={place} />
            <span>{w.nav.places[place]}</span>
          </a>
          {" "}
        </>
      ))}
    </nav>
  );
}

/** It is a `details`, so that it opens without script. */
function Menu({ visitor }: { visitor: Visitor }): Html {
  const { w, path } = visitor;
  return (
    <nav class="menu" aria-label={w.nav.menu}>
      <details>
        <summary>
          <Icon name="menu" />
          <span>{w.nav.menu}</span>
        </summary>
        <div>
          {MENU_ITEMS.map((item) => (
            <a
              href={MENU_PATHS[item]}
              aria-current={path === MENU_PATHS[item] ? "page" : undefined}
            >
              <Icon name={item} /> {w.nav[item]}
            </a>
          ))}
          <footer role="group" aria-label={w.nav.languages}>
            {LANGUAGES.map((code) => (
              <>
                <a
                  href={visitor.inLanguage(code)}
                  lang={CATALOGUES[code].tag}
                  aria-current={CATALOGUES[code] === w ? "true" : undefined}
                >
                  {CATALOGUES[code].ownName}
                </a>
                {" "}
              </>
            ))}
          </footer>
        </div>
      </details>
    </nav>
  );
}
