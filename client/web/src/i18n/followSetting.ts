import { computed, effect } from "@preact/signals";
import { startingGame } from "../net/games";
import { stored, textOrNull } from "../net/stored";
import { currentPath } from "../router/location";
import { settings } from "../settings/settings";
import { dialogIsOpen } from "../ui/Dialog";
import { toast } from "../ui/Toasts";
import { language } from "./catalogue";
import { lastFollowed, preferredLanguage } from "./languages";
import { t } from "./t";

const followed = stored("language", textOrNull);
const setting = computed(() => settings.value.language);

/** Screens that hold no game and nothing half typed. */
const mayReload = (): boolean =>
  ["/", "/settings"].includes(currentPath.value) && !dialogIsOpen.value && !startingGame.value;

/** It rejects if the page could not come back in that language, so that the player keeps the page that they have. */
async function reloadIn(chosen: string | null): Promise<void> {
  const { ok, status } = await fetch(preferredLanguage(chosen).files.first);
  if (chosen !== setting.peek() || !mayReload()) return;
  // A new release has replaced the file, and a reload brings that release.
  const isServed = ok || status === 404;
  if (isServed) followed.value = chosen;
  // A browser may forbid storage.
  if (!isServed || lastFollowed() !== chosen) throw new Error();
  location.reload();
}

/** Follows the setting, which a sign-in or another device may change too. Most screens wait until they are left. */
export function followLanguageSetting(): void {
  effect(() => {
    const chosen = setting.value;
    if (preferredLanguage(chosen).tag === language) followed.value = chosen;
    else if (mayReload())
      reloadIn(chosen).catch(() => {
        if (currentPath.peek() === "/settings")
          toast(t("The language could not be changed. Reload the page and try again."), { icon: "warning" });
      });
  });
}
