import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";

/**
 * Drives an ordinary Firefox through WebDriver BiDi. Playwright needs a patched
 * one, or commands that the ESR lacks.
 */
export async function launchFirefox() {
  const program = Deno.env.get("FIREFOX_PATH");
  if (!program) {
    throw new Error("Set FIREFOX_PATH, or use `deno task test`, which does.");
  }
  const profile = await Deno.makeTempDir();
  const child = spawn(program, [
    "--headless",
    "--no-remote",
    "--profile",
    profile,
    "--remote-debugging-port=0",
  ]);
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exited;
    await Deno.remove(profile, { recursive: true }).catch(() => {});
  });
  const address = await new Promise((resolve, reject) => {
    let output = "";
    child.stderr.on("data", (chunk) => {
      const found = (output += chunk).match(/ws:\/\/\S+(?=\s)/);
      if (found) resolve(found[0]);
    });
    exited.then(() => reject(new Error(`Firefox stopped: ${output}`)));
  });

  const socket = new WebSocket(`${address}/session`);
  await new Promise((resolve) => socket.onopen = resolve);
  const replies = [];
  socket.onmessage = ({ data }) => {
    const { id, error, message, result } = JSON.parse(data);
    if (error) replies[id]?.reject(new Error(message));
    else replies[id]?.resolve(result);
  };
  function call(method, params) {
    const id = replies.push(Promise.withResolvers()) - 1;
    socket.send(JSON.stringify({ id, method, params }));
    return replies[id].promise;
  }

  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  const act = (type, actions) =>
    call("input.performActions", {
      context,
      actions: [{ id: type, type, actions }],
    });
  async function evaluate(source) {
    const { result } = await call("script.evaluate", {
      expression: `JSON.stringify(${source})`,
      target: { context },
      awaitPromise: false,
    });
    return result?.value && JSON.parse(result.value);
  }
  return {
    evaluate,
    goto: (url) =>
      call("browsingContext.navigate", { context, url, wait: "complete" }),
    /** Presses the buttons together: 0 left, 1 middle, 2 right. */
    async click(selector, buttons = [0]) {
      const { x, y } = await evaluate(`((element) => {
        element.scrollIntoView({ block: "nearest" });
        return element.getBoundingClientRect();
      })(document.querySelector(${JSON.stringify(selector)}))`);
      await act("pointer", [
        { type: "pointerMove", x: Math.round(x + 10), y: Math.round(y + 10) },
        ...buttons.map((button) => ({ type: "pointerDown", button })),
        ...buttons.map((button) => ({ type: "pointerUp", button })),
      ]);
    },
    type: (text) =>
      act(
        "key",
        [...text].flatMap((
          value,
        ) => [{ type: "keyDown", value }, { type: "keyUp", value }]),
      ),
  };
}

/** WebDriver's codes for keys that type nothing. */
export const KEYS = {
  enter: "\uE007",
  end: "\uE010",
  up: "\uE013",
  down: "\uE015",
};
