import type { Words } from "../words/en.ts";

/** The web app manifest, for a home screen. It is served from the same folder as the icons. */
export function manifest(w: Words): string {
  return JSON.stringify({
    id: "/",
    start_url: "/",
    scope: "/",
    name: w.title,
    description: w.tagline,
    lang: w.tag,
    display: "standalone",
    background_color: "#f8f3e9",
    theme_color: "#2d4bcb",
    icons: [192, 512].flatMap((side) =>
      ["any", "maskable"].map((purpose) => ({
        src: `icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: "image/png",
        purpose,
      }))
    ),
  });
}
