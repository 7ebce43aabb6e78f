// The fields of a form that bring a board: pasted, or in a file.
import { z } from "zod";
import type { BoardProblem } from "../../engine/formats/problem.ts";
import { boardProblemWords } from "../../views/play/speech/board-problem.ts";
import { checkbox, complain } from "../http/forms.ts";

export const importFields = z.object({
  board: z.string().optional(),
  file: z.union([z.string(), z.instanceof(File)]).optional(),
  /** The form is the one for bringing a board, so there has to be one. */
  bring: checkbox,
});
type ImportFields = z.infer<typeof importFields>;

/** A form whose file was not chosen still sends one, empty and nameless. */
function isChosen(file: ImportFields["file"]): file is File {
  return file instanceof File && (file.name !== "" || file.size > 0);
}

/** Back keeps the file that was chosen before, unnoticed beside new text. */
export function hasFileAndText({ file, board = "" }: ImportFields): boolean {
  return isChosen(file) && board.trim() !== "";
}

export async function importedBytes(
  { file, board = "", bring }: ImportFields,
): Promise<{ field: "file" | "board"; bytes: Uint8Array } | undefined> {
  if (isChosen(file)) {
    return { field: "file", bytes: new Uint8Array(await file.arrayBuffer()) };
  }
  const text = (typeof file === "string" && file) || board;
  if (text.trim() === "" && !bring) return undefined;
  return { field: "board", bytes: new TextEncoder().encode(text) };
}

export function complainOfBoard(
  ctx: z.RefinementCtx,
  field: string,
  problem: BoardProblem,
): never {
  const status = problem.kind === "too-large" ? 413 : 400;
  return complain(ctx, field, (w) => boardProblemWords(w, problem), status);
}
