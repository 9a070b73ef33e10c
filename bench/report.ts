export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Measures every subject once per round, so that a busy moment on the machine hits them all alike. */
export async function interleaved(runs, subjects, measure) {
  const samples = subjects.map(() => []);
  for (let round = 0; round < runs; round++) {
    for (const [index, subject] of subjects.entries()) samples[index].push(await measure(subject));
  }
  return subjects.map((subject, index) => {
    const all = (key) => samples[index].map((sample) => sample[key]);
    return { ...subject, all, median: (key) => median(all(key)) };
  });
}

export const ms = (time) => `${Math.round(time)} ms`;
export const kb = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
export const ratio = (a, b) => `${(a / b).toFixed(2)}x`;
export const range = (times) => `${Math.round(Math.min(...times))}–${ms(Math.max(...times))}`;
export const distinct = (values) => [...new Set(values.flat())].join(", ");

/** Prints rows of `{ heading: cell }` as Markdown. */
export function printTable(title, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const headings = Object.keys(rows[0]);
  const lines = [headings, headings.map(() => "---"), ...rows.map(Object.values)].map(line);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}
