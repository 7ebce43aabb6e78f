// Reads a postgres:// URL. This file is loaded whatever the database, so it
// must not import the driver.
import { OperatorError } from "../operator-error.ts";

const SSL_MODES = [
  "disable",
  "allow",
  "prefer",
  "require",
  "verify-ca",
  "verify-full",
];

/**
 * The URL with `psql`'s defaults written out. Its errors never quote it, as it
 * may hold a password.
 */
export function readPostgresUrl(text: string): string {
  const url = URL.parse(text);
  // An `@` after the host is the end of a password that was cut at a `/`, `?` or `#`.
  if (
    !url?.hostname || `${url.pathname}${url.search}${url.hash}`.includes("@")
  ) {
    throw new OperatorError(
      "KV_PATH must look like postgres://user:password@host:5432/database, with any @, /, ? or # in the password percent-encoded.",
    );
  }
  const query = url.searchParams;
  if (/[,%]/.test(url.hostname) || query.has("host") || query.has("port")) {
    throw new OperatorError(
      "KV_PATH must name one PostgreSQL host and port, before the database's name.",
    );
  }
  if (!query.getAll("sslmode").every((mode) => SSL_MODES.includes(mode))) {
    throw new OperatorError(
      `The sslmode in KV_PATH must be one of ${SSL_MODES.join(", ")}.`,
    );
  }
  if (!query.has("sslmode")) query.set("sslmode", "prefer");
  url.port ||= "5432";
  return url.href;
}

/** The certificates and keys that a URL names, which the driver will read. */
export function certificateFilesOf(url: string): string[] {
  const query = new URL(url).searchParams;
  return ["sslrootcert", "sslcert", "sslkey"]
    .flatMap((name) => query.getAll(name))
    .filter((path) => path !== "system");
}
