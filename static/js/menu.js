// Escape closes the site's menu, which a `details` does not do by itself.

const menu =
  /** @type {HTMLDetailsElement} */ (document.querySelector(".menu details"));

addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !menu.open) return;
  menu.open = false;
  menu.querySelector("summary")?.focus();
});
