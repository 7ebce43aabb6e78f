/**
 * A computation that can be paused and resumed. It yields at least
 * every few milliseconds, so whoever runs it can serve other players between.
 */
export type Work<T> = Generator<void, T, void>;

/** The steps that the solver may still take. Work draws on it as it goes. */
export type Budget = { steps: number };
