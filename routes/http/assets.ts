import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { manifest } from "../../views/parts/manifest.ts";
import { sizesCss } from "../../views/play/sizes.ts";
import { CATALOGUES } from "../../views/words/languages.ts";

export type Assets = {
  /**
   * One hash of all the files. It stands in the folder's name, so that modules
   * can import each other by their plain names.
   */
  readonly hash: string;
  readonly files: ReadonlyMap<string, string | Uint8Array<ArrayBuffer>>;
};

/** The files of static/ and its folders, each under its bare name. */
export async function loadAssets(folder: URL, htmx: URL): Promise<Assets> {
  const files = new Map<string, string | Uint8Array<ArrayBuffer>>([
    ["htmx.js", await readFile(htmx, "utf8")],
    ["sizes.css", sizesCss()],
    ...Object.values(CATALOGUES).map((w) =>
      [`${w.tag}.webmanifest`, manifest(w)] as const
    ),
  ]);
  for (const place of ["./", "css/", "js/"].map((to) => new URL(to, folder))) {
    for (const name of (await readdir(place)).sort()) {
      const url = new URL(name, place);
      if (name.endsWith(".css")) {
        files.set(name, await readStyleSheet(url));
      } else if (/\.(js|svg)$/.test(name)) {
        files.set(name, await readFile(url, "utf8"));
      } else if (name.endsWith(".png")) {
        files.set(name, new Uint8Array(await readFile(url)));
      }
    }
  }
  const hash = createHash("sha256").update(JSON.stringify([...files]));
  return { hash: hash.digest("hex").slice(0, 10), files };
}

/** A sheet with each `@import` replaced by its file, so that it takes one request. */
async function readStyleSheet(url: URL): Promise<string> {
  const pieces = (await readFile(url, "utf8")).split(/^@import "(.+)";$/m);
  // `split` leaves each imported path at an odd index.
  const texts = pieces.map((piece, i) =>
    i % 2 === 1 ? readStyleSheet(new URL(piece, url)) : piece
  );
  return (await Promise.all(texts)).join("");
}

export function assetPath({ hash }: Assets, file: string): string {
  return `/static/${hash}/${file}`;
}
