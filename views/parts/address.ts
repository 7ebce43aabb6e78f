/** An address with a query. A value that is absent, empty, false or 0 is left out. */
export function withQuery(
  address: string,
  query: Readonly<Record<string, unknown>>,
): string {
  const given = Object.entries(query).filter(([, value]) => value)
    .map(([name, value]) => [name, String(value)]);
  return given.length > 0
    ? `${address}?${new URLSearchParams(given)}`
    : address;
}
