/**
 * The path and query of an address. The result is safe to redirect to: it
 * cannot name another site.
 */
export function localPath(address = "/"): string {
  const url = URL.parse(address, "http://any.invalid");
  if (!url || !/^https?:$/.test(url.protocol)) return "/";
  // Two slashes at the start would name another site.
  return url.pathname.replace(/^\/+/, "/") + url.search;
}
