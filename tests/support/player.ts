import { parseHTML } from "linkedom";
import { pictureOf } from "./games.ts";

/** A response, read and parsed. */
async function replyOf(response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  const text = new TextDecoder().decode(bytes);
  let parsed;
  const document = () =>
    parsed ??=
      parseHTML(/^<!doctype/i.test(text) ? text : `<html><body>${text}`)
        .document;
  const find = (selector) => document().querySelector(selector);
  const all = (selector) => [...document().querySelectorAll(selector)];
  const { status, headers } = response;
  return {
    status,
    headers,
    bytes,
    text,
    find,
    all,
    location: headers.get("Location") ?? headers.get("HX-Redirect"),
    said: () => find("#said")?.textContent,
    seen: () => Number(find("[name=seen]").getAttribute("value")),
    gameStatus: () => find("#board")?.getAttribute("data-status"),
    value: (id) => Number(find(`#${id}`).getAttribute("data-value")),
    state: (cell) => find(`#${cell}`)?.getAttribute("data-state"),
    picture: () =>
      pictureOf(
        all("#board [name=cell]").map((c) => c.getAttribute("data-state")),
        all("#board thead td").length - 1,
      ),
  };
}

/** A browser without a screen: one cookie jar, and forms posted by hand. */
export function newPlayer(send, origin, ownHeaders = {}) {
  const cookies = new Map();
  async function request(path, init = {}) {
    const headers = {
      Cookie: [...cookies].map((pair) => pair.join("=")).join("; "),
      ...ownHeaders,
      ...init.headers,
    };
    const url = new URL(path, origin);
    const response = await send(url, { redirect: "manual", ...init, headers });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = cookie.match(/^([^=]+)=([^;]*)/);
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    return replyOf(response);
  }
  const post = (path, fields = {}, headers = {}) =>
    request(path, {
      method: "POST",
      body: fields instanceof FormData ? fields : new URLSearchParams(fields),
      headers: { Origin: origin, ...headers },
    });
  return {
    cookies,
    request,
    post,
    get: (path, headers) => request(path, { headers }),
    /** Posts a plain form and follows its redirect. */
    async submit(path, fields) {
      const reply = await post(path, fields);
      return reply.status === 303 ? request(reply.location) : reply;
    },
    /** Starts a game and gives its id. `board` may be a list of rows. */
    async start({ board, ...fields } = {}) {
      if (board) fields.board = [board].flat().join("\n");
      const reply = await post("/games", fields);
      if (reply.status !== 303) throw new Error(`No game: ${reply.status}`);
      return reply.location.split("/").at(-1);
    },
    /** Posts commands as htmx does. */
    move: (id, command, fields) =>
      post(`/games/${id}/moves`, { command, ...fields }, {
        "HX-Request": "true",
      }),
  };
}
