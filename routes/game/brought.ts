// The fields of a form that bring a board: pasted, or in a file.
import { z } from "zod";
import { checkbox } from "../http/forms.ts";

export const broughtFields = z.object({
  board: z.string().optional(),
  file: z.union([z.string(), z.instanceof(File)]).optional(),
  /** The form is the one for bringing a board, so there has to be one. */
  bring: checkbox,
});

export async function broughtBytes(
  { file, board = "", bring }: z.infer<typeof broughtFields>,
): Promise<{ field: "file" | "board"; bytes: Uint8Array } | undefined> {
  // A form whose file was not chosen still sends one, empty and nameless.
  if (file instanceof File && (file.name || file.size > 0)) {
    return { field: "file", bytes: new Uint8Array(await file.arrayBuffer()) };
  }
  const text = (typeof file === "string" && file) || board;
  if (text.trim() === "" && !bring) return undefined;
  return { field: "board", bytes: new TextEncoder().encode(text) };
}
