export function learningKey(player: string): Deno.KvKey {
  return ["learning", player];
}
