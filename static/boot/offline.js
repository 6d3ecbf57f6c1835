// Registers the service worker, and offers each new version once it has arrived whole.
import { urlOf } from "../site/urls.js";
import { notify } from "../state/notices.js";

export async function keepOffline() {
  const container = navigator.serviceWorker;
  const registration = await container?.register(urlOf("sw.js")).catch(() => null);
  if (!registration) return; // the page works without it, while there is a connection
  let controlled = Boolean(container.controller);
  // The old version's files are gone, so every tab moves to the new one. Games are in storage.
  container.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  const offer = () => {
    const { waiting } = registration;
    if (waiting && container.controller) {
      notify("update", "A new version is ready. Your boards and games are kept.", {
        label: "Update",
        take: () => waiting.postMessage("take over"),
      });
    }
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
  // Browsers put off their own check. Offline it fails, which is no news.
  if (controlled) registration.update().catch(() => {});
}
