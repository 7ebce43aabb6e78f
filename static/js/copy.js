// The button that copies the text beside it.

document.documentElement.className = "scripted";

addEventListener("click", async ({ target }) => {
  const button = document.getElementById("copy");
  const said = document.getElementById("said");
  if (!button || !said || target !== button) return;
  const link = /** @type {HTMLInputElement} */ (button.previousElementSibling);
  link.select();
  // The clipboard is offered only on https and localhost.
  const isCopied = navigator.clipboard
    ? await navigator.clipboard.writeText(link.value).then(
      () => true,
      () => false,
    )
    : document.execCommand("copy");
  said.textContent = button.dataset[isCopied ? "done" : "failed"] ?? "";
  delete said.dataset.routine;
});
