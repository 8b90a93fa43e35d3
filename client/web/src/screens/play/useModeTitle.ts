import { loadCatalog } from "../../net/games";
import { useAsync } from "../../ui/useAsync";

/** A mode's name, or the arcade's until that is known. */
export function useModeTitle(mode: string | undefined): string {
  const catalog = useAsync(loadCatalog, []);
  const modes = catalog.status === "ready" ? catalog.value.modes : [];
  return modes.find(({ id }) => id === mode)?.title ?? "Block Shift";
}
