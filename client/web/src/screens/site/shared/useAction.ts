import { useState } from "preact/hooks";
import { messageOf } from "../../../net/http";
import { toast } from "../../../ui/Toasts";

export interface Action {
  busy: boolean;
  /** Why the last run failed. */
  error: string | null;
  run: (work: () => Promise<unknown>) => void;
}

/** Runs one request at a time for a button or a form. A failure is a toast, unless the caller shows it `inline`. */
export function useAction({ inline = false } = {}): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const run: Action["run"] = (work) => {
    if (busy) return;
    setBusy(true);
    setError(null);
    work()
      .catch((failure: unknown) => {
        setError(messageOf(failure));
        if (!inline) toast(messageOf(failure), { icon: "warning" });
      })
      .finally(() => setBusy(false));
  };
  return { busy, error, run };
}
