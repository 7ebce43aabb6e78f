import { Emblem } from "../parts/emblem.tsx";
import type { Html } from "../parts/html.ts";
import { Page } from "../parts/page.tsx";
import type { Visitor } from "../parts/visitor.ts";

/** The old site's answer to a form. `to` is a page of its own, which leads on. */
export function MovedPage({ visitor, host, to }: {
  visitor: Visitor;
  host: string;
  to: string;
}): Html {
  const { moved } = visitor.w.relocation;
  return (
    <Page visitor={visitor} title={moved.title}>
      <div class="hero">
        <Emblem signs="..F" />
        <h1>{moved.title}</h1>
        <p id="cause">{moved.cause(host)}</p>
        <a class="button primary" href={to} autofocus aria-describedby="cause">
          {moved.go}
        </a>
      </div>
    </Page>
  );
}

/** The new site's page for a browser that did not bring its player along. */
export function NotArrivedPage({ visitor, again, to }: {
  visitor: Visitor;
  again: string;
  to: string;
}): Html {
  const { failed } = visitor.w.relocation;
  return (
    <Page visitor={visitor} title={failed.title}>
      <div class="hero">
        <Emblem signs="F##" />
        <h1>{failed.title}</h1>
        <p id="cause">{failed.cause}</p>
        <a
          class="button primary"
          href={again}
          autofocus
          aria-describedby="cause"
        >
          {failed.again}
        </a>
        <p>
          <a href={to}>{failed.skip}</a>
        </p>
      </div>
    </Page>
  );
}
