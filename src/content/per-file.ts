/** Does work on a file again only when its text has changed: the editor reads the whole site at every keystroke. */
export function perFile<Result>() {
  const last = new Map<string, { text: string; result: Result }>();
  return (file: string, text: string, work: () => Result): Result => {
    const known = last.get(file);
    if (known?.text === text) return known.result;
    const result = work();
    last.set(file, { text, result });
    return result;
  };
}
