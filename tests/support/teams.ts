/** Seats these players in a new team game, and gives its id. */
export async function seatTeam([host, ...others], level = "expert") {
  const made = await host.post("/matches", {
    kind: "team",
    name: "Ada",
    level,
  });
  const id = made.location.match(/[0-9a-f]{16}/)[0];
  for (const [n, player] of others.entries()) {
    await player.post(`/matches/${id}/join`, { name: `Partner ${n}` });
  }
  return id;
}
