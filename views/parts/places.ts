// The five places of the site. Every page belongs to one, or to the menu.

export const PLACES = [
  "play",
  "daily",
  "learn",
  "together",
  "records",
] as const;
export type Place = typeof PLACES[number];

/** The first steps of a place's paths. The first of them is its own page. */
const PATHS: Record<Place, readonly string[]> = {
  play: ["", "new", "games"],
  daily: ["daily"],
  learn: ["learn"],
  together: ["matches", "races", "clubs"],
  records: ["leaderboard", "stats", "history", "replays"],
};

export function pathOfPlace(place: Place): string {
  return `/${PATHS[place][0]}`;
}

export function placeOfPath(path: string): Place | undefined {
  const [, first] = path.split("/");
  return PLACES.find((place) => PATHS[place].includes(first));
}
