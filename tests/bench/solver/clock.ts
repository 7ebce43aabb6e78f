import process from "node:process";

/** This process's CPU time, that of the compiler and the collector included. */
export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
