import { useEffect, useState } from "preact/hooks";

export type Outcome<T> = { status: "loading" } | { status: "ready"; value: T } | { status: "failed"; error: unknown };
export type Async<T> = Outcome<T> & { reload: () => void };

/** Runs `load` whenever `deps` change. A reload keeps the old value on screen until the new one is there. */
export function useAsync<T>(load: () => Promise<T>, deps: readonly unknown[]): Async<T> {
  const [settled, setSettled] = useState<{ deps: readonly unknown[]; outcome: Outcome<T> } | null>(null);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setSettled({ deps, outcome: { status: "ready", value } }),
      (error: unknown) => wanted && setSettled({ deps, outcome: { status: "failed", error } }),
    );
    return () => {
      wanted = false;
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the caller lists what `load` depends on
  }, [...deps, attempt]);

  const current = settled?.deps.every((dep, index) => Object.is(dep, deps[index])) ? settled.outcome : null;
  const reload = (): void => {
    if (current?.status === "failed") setSettled(null);
    setAttempt((count) => count + 1);
  };
  return { ...(current ?? { status: "loading" }), reload };
}
