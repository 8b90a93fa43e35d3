import { computed, signal } from "@preact/signals";

const hash = signal(location.hash);
addEventListener("hashchange", () => (hash.value = location.hash));

/** "/play/abc" in "#/play/abc?x=1". */
export const currentPath = computed(() => hash.value.slice(1).split("?")[0] || "/");
export const currentQuery = computed(() => new URLSearchParams(/\?(.*)/.exec(hash.value)?.[1]));

/** Goes to a path such as "/play/abc". With `replace`, Back skips the screen that is left. */
export function navigate(path: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

/** The full address of a screen, for sharing. */
export const linkTo = (path: string): string => new URL(`./#${path}`, location.href).href;
