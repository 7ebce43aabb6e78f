import process from "node:process";

/** Something that the operator has to put right. Its message is a sentence. */
export class OperatorError extends Error {}

/** An error's cause, without the system's codes and the stack. */
export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.split("\n")[0].replace(/^E[A-Z]+: (.+?), \w+ '.*/, "$1")
    .replace(/ \(os error.*|\.$/, "");
}

/** Whether a file could not be made because there is one of that name. */
export function isAlreadyThere(error: unknown): boolean {
  return Object(error).code === "EEXIST";
}

/**
 * Runs a program. An `OperatorError` ends it with that message and exit code 1.
 */
export async function runProgram(program: () => Promise<void>): Promise<void> {
  try {
    await program();
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
