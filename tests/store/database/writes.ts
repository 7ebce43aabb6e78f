export const set = (key, value = 0, expireInMs?) => ({
  kind: "set",
  key,
  value,
  expireInMs,
});
export const remove = (key) => ({ kind: "delete", key });
export const absent = (key) => ({ key, versionstamp: null });
export const keysOf = (entries) => entries.map(({ key }) => key);
