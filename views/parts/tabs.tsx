import type { Html } from "./html.ts";

type Tab = {
  readonly href: string;
  readonly label: string;
  readonly isCurrent: boolean;
};

/** Links that switch between versions of one page, such as its periods. */
export function Tabs(
  { label, tabs }: { label: string; tabs: readonly Tab[] },
): Html {
  return (
    <nav class="pills" aria-label={label}>
      <TabLinks tabs={tabs} />
    </nav>
  );
}

export function TabLinks({ tabs }: { tabs: readonly Tab[] }): Html {
  return (
    <>
      {tabs.map(({ href, label, isCurrent }) => (
        <a href={href} aria-current={isCurrent ? "page" : undefined}>{label}</a>
      ))}
    </>
  );
}
