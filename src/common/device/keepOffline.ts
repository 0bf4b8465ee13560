/** Has the browser keep this page for use offline. Where it will not, the page still works online. */
export function keepOffline(): void {
  navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" }).catch(() => undefined);
}
