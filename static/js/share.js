// The button that shares a daily result: by a phone's share sheet, or as a copy.

/** @param {HTMLTextAreaElement} field */
function copy(field) {
  // The clipboard is offered only on https and localhost.
  if (navigator.clipboard) {
    return navigator.clipboard.writeText(field.value)
      .then(() => true, () => false);
  }
  field.select();
  return document.execCommand("copy");
}

addEventListener("click", async ({ target }) => {
  const button = document.getElementById("share-result");
  const said = document.getElementById("said");
  const field = /** @type {HTMLTextAreaElement} */ (
    document.getElementById("share")
  );
  if (!button || !said || target !== button) return;
  // A desktop's share sheet knows few chat apps, so a copy serves better there.
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    const failure = await navigator.share({ text: field.value })
      .catch((/** @type {DOMException} */ error) => error.name);
    // The sheet was used, was closed, or is open already.
    if (failure !== "NotAllowedError") return;
  }
  const isCopied = await copy(field);
  if (!isCopied) field.select();
  said.textContent = button.dataset[isCopied ? "done" : "failed"] ?? "";
  delete said.dataset.routine;
  // That message may be out of sight, so the button tells too.
  if (isCopied) button.textContent = button.dataset.copied ?? "";
});
