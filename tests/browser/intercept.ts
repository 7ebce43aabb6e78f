import { expect } from "vitest";

const PROBE = "/is-intercepted";

/**
 * `page.route` for a page that has loaded. Chromium confirms the first route
 * before the page knows of it, and a request in that gap goes to the server.
 */
export async function intercept(page, address, handle, options?) {
  await page.route(address, handle, options);
  await page.route(`**${PROBE}`, (route) => route.fulfill({ status: 204 }));
  const probe = `fetch("${PROBE}").then(({ status }) => status)`;
  await expect.poll(() => page.evaluate(probe)).toBe(204);
}

/** Holds back a page's posts until they are released, as a slow link does. */
export async function holdPosts(page) {
  const { promise, resolve } = Promise.withResolvers();
  await intercept(page, /\/(moves|games)$/, async (route) => {
    await promise;
    await route.continue();
  });
  return resolve;
}

/** Lists the posts to an address, unanswered. One that is sent again counts once. */
export async function catchPosts(page, address) {
  const posts = [];
  const bodyOf = (route) => route.request().postData();
  await intercept(page, address, (route) => {
    if (!posts.map(bodyOf).includes(bodyOf(route))) posts.push(route);
  });
  return posts;
}
