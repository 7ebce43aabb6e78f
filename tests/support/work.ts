/** Runs a piece of `Work` to its end without a break. */
export function finish(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
