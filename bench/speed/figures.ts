// Prints the results, as the rows of a Markdown table.
export const median = (samples: number[]): number => {
  const sorted = [...samples].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
};

const shown = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function summary(samples: number[], unit: string): string {
  const [least, most] = [Math.min(...samples), Math.max(...samples)];
  return `${shown(median(samples))}${unit} | ${least === most ? "" : `${shown(least)}–${shown(most)}`}`;
}

export function heading(title: string): void {
  console.log(`\n${title}\n\n| measure | median | range | target |\n|---|---|---|---|`);
}

export function figure(name: string, samples: number[], unit = ""): void {
  console.log(`| ${name} | ${summary(samples, unit)} | |`);
}

/** A figure whose median may be at most `limit`. A miss fails the run. */
export function target(name: string, samples: number[], limit: number, unit = "×"): void {
  const met = median(samples) <= limit;
  if (!met) process.exitCode = 1;
  console.log(
    `| ${name} | ${summary(samples, unit)} | at most ${shown(limit)}${unit}: ${met ? "met" : "**missed**"} |`,
  );
}

/** Round by round, so that each compares neighbours in time. */
export const ratios = (samples: number[], bases: number[]): number[] => samples.map((value, i) => value / bases[i]);

/** Each subject's samples. They take turns, so that a change in the machine's own load falls on them all. */
export async function inTurn<Subject, Sample>(
  subjects: Subject[],
  rounds: number,
  take: (subject: Subject) => Promise<Sample>,
): Promise<Sample[][]> {
  const samples = subjects.map((): Sample[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [i, subject] of subjects.entries()) samples[i].push(await take(subject));
  return samples;
}
