import type { Html } from "../parts/html.ts";
import { NoticePage } from "../parts/notice-page.tsx";
import type { Visitor } from "../parts/visitor.ts";

/** The old site's answer to a form. `to` is a page of its own, which leads on. */
export function MovedPage({ visitor, host, to }: {
  visitor: Visitor;
  host: string;
  to: string;
}): Html {
  const { moved } = visitor.w.relocation;
  return (
    <NoticePage
      visitor={visitor}
      signs="..F"
      title={moved.title}
      cause={moved.cause(host)}
      action={{ label: moved.go, href: to }}
    />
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
    <NoticePage
      visitor={visitor}
      signs="F##"
      title={failed.title}
      cause={failed.cause}
      action={{ label: failed.again, href: again }}
    >
      <p>
        <a href={to}>{failed.skip}</a>
      </p>
    </NoticePage>
  );
}
