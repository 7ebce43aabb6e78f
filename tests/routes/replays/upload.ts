/** A form with a file in it. */
export function upload(bytes, fields = {}) {
  const form = new FormData();
  form.set("file", new File([bytes], "game"));
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}
