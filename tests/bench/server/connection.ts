const encoder = new TextEncoder();
const decoder = new TextDecoder("latin1");

/**
 * One kept-alive connection that sends a browser's headers. It is far lighter
 * than `fetch`, which would take the processor from the server being measured.
 */
export async function connect(url, cookie) {
  const { host, hostname, port, origin } = new URL(url);
  const socket = await Deno.connect({ hostname, port: Number(port) });
  socket.setNoDelay();
  const buffer = new Uint8Array(65536);
  const headers = [
    `Host: ${host}`,
    `Origin: ${origin}`,
    "Sec-Fetch-Site: same-origin",
    "HX-Request: true",
    "Accept-Encoding: gzip, deflate, br, zstd",
    "Accept-Language: en-GB,en;q=0.9",
    "Content-Type: application/x-www-form-urlencoded",
  ].join("\r\n");

  function isWhole(reply) {
    const bodyAt = reply.indexOf("\r\n\r\n") + 4;
    if (bodyAt < 4) return false;
    const length = reply.slice(0, bodyAt).match(/content-length: (\d+)/i);
    return length
      ? reply.length >= bodyAt + Number(length[1])
      : reply.endsWith("\r\n0\r\n\r\n");
  }

  async function send(method, path, body = "") {
    await socket.write(encoder.encode(
      `${method} ${path} HTTP/1.1\r\n${headers}\r\nCookie: ${cookie}\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    ));
    let reply = "";
    while (!isWhole(reply)) {
      const read = await socket.read(buffer);
      if (read === null) throw new Error("The server hung up.");
      reply += decoder.decode(buffer.subarray(0, read));
    }
    if (!reply.startsWith("HTTP/1.1 200")) throw new Error(reply.slice(0, 200));
  }

  return {
    get: (path) => send("GET", path),
    post: (path, fields) =>
      send("POST", path, String(new URLSearchParams(fields))),
    become: (other) => cookie = other,
    close: () => socket.close(),
  };
}

export async function timedMs(action) {
  const from = performance.now();
  await action();
  return performance.now() - from;
}

/** A stream of events that is read and thrown away, but for the game's version. */
export async function openStream(url, cookie, path) {
  const { host, hostname, port } = new URL(url);
  const socket = await Deno.connect({ hostname, port: Number(port) });
  await socket.write(encoder.encode(
    `GET ${path} HTTP/1.1\r\nHost: ${host}\r\nAccept: text/event-stream\r\nCookie: ${cookie}\r\n\r\n`,
  ));
  const buffer = new Uint8Array(8192);
  async function read() {
    const length = await socket.read(buffer).catch(() => null);
    return length && decoder.decode(buffer.subarray(0, length));
  }
  const head = await read();
  if (!head.startsWith("HTTP/1.1 200")) throw new Error(head.slice(0, 200));
  let [version, isOpen] = [0, true];
  (async () => {
    for (let text; (text = await read());) {
      for (const [, id] of text.matchAll(/^id: (\d+) /gm)) version = Number(id);
    }
    isOpen = false;
  })();
  return {
    version: () => version,
    isOpen: () => isOpen,
    close: () => socket.close(),
  };
}
