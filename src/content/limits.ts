/** Set well above what a practice brings. Past a limit, input is refused before any work is done on it. */
export const limits = {
  fileBytes: 500_000,
  lineCharacters: 300,
  textCharacters: 20_000,
  listItems: 500,
  files: 2000,
  euros: 20_000,
  photoBytes: 50_000_000,
  photoPixels: 210_000_000,
};
