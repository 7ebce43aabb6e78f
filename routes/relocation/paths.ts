/** The path and query of an address. What comes of it can lead to no other site. */
export function localPath(address = "/"): string {
  const url = URL.parse(address, "http://any.invalid");
  if (!url || !/^https?:$/.test(url.protocol)) return "/";
  // Two slashes at the start would name another site.
  return url.pathname.replace(/^\/+/, "/") + url.search;
}

export function withQuery(
  address: string,
  query: Record<string, string>,
): string {
  return `${address}?${new URLSearchParams(query)}`;
}
