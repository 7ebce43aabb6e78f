// Tells the server this device's time zone, which no request carries. The next
// page takes it into the settings, and from then on this script is not loaded.

const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

document.cookie = `time_zone=${
  encodeURIComponent(timeZone)
}; path=/; max-age=86400; samesite=lax`;
