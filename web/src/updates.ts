// The service worker, which keeps the page for use offline. A new version waits until the user takes it.

import { registerSW } from "virtual:pwa-register";
import { signal } from "@preact/signals";

export const updateWaits = signal(false);

export const update: () => Promise<void> = registerSW({
  onNeedRefresh() {
    updateWaits.value = true;
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
  },
  // The library's own reload is skipped on the visit that installed the page.
  onNeedReload() {},
  onRegisteredSW(_, registration) {
    // An installed page may stay open for weeks.
    addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
  },
});
