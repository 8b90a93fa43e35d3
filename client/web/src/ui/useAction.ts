import { useRef } from "preact/hooks";
import { messageOf } from "../net/http";
import { toast } from "./Toasts";

/** A click handler for slow work: a double tap runs it once, and a failure is shown. */
export function useAction<Args extends unknown[]>(work: (...args: Args) => Promise<unknown>): (...args: Args) => void {
  const busy = useRef(false);
  return (...args) => {
    if (busy.current) return;
    busy.current = true;
    void work(...args)
      .catch((error: unknown) => toast(messageOf(error), { icon: "warning" }))
      .finally(() => (busy.current = false));
  };
}
