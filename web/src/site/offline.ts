/** Only the site's own page does this: the single file needs nothing, and another's page is not ours to keep. */
export function keepForOffline(): void {
  const { scriptUrl } = goldpanSite;
  const folderOf = (address: string): string => new URL(".", address).href;
  const isOwnPage = scriptUrl.startsWith("http") && folderOf(scriptUrl) === folderOf(location.href);
  // A sandbox, a private window or plain HTTP forbids it, and the page works as well without.
  if (isOwnPage)
    Promise.resolve()
      .then(() => navigator.serviceWorker.register(new URL("offline.js", scriptUrl)))
      .catch(() => undefined);
}
