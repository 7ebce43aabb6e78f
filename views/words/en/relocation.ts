export const enRelocation = {
  reload: (host: string) =>
    `Minesweeper has moved to ${host}, so that wasn’t saved. Reload the page to carry on there.`,
  moved: {
    title: "Minesweeper has moved",
    cause: (host: string) =>
      `It’s now at ${host}, and your games go with you. What you just sent wasn’t saved, so please do it again there.`,
    go: "Go to the new address",
  },
  failed: {
    title: "We couldn’t bring your games over",
    cause:
      "Minesweeper has moved here, but we couldn’t tell who you were at the old address. Check that cookies are allowed for this site, then try again.",
    again: "Try again",
    skip: "Carry on without them for now",
  },
};
