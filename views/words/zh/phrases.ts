import { formatFor } from "../format.ts";
import { limitsIn } from "../limits.ts";

export const f = formatFor("zh-Hans");
export const n = limitsIn(f);
export const noun = (other: string) => (count: number): string =>
  f.counted(count, { other });
export const cells = noun("格");
export const mines = noun("颗雷");
export const flags = noun("面旗");
export const seconds = noun("秒");
export const list = (names: string[]): string => names.join("、");
