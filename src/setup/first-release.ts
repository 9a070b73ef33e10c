/** The starter files of 1.0.0, which kept no record of them. */
export const firstRelease: Record<string, string> = {
  "README.md": "48faac5ad9438f40",
  ".github/opladen.sh": "2464fb92c4b63c17",
  ".github/workflows/publiceren.yml": "eee9ffce60ec2d32",
  ".gitignore": "cfd04c89e15779a0",
  ".node-version": "f14b4987904bcb58",
  "handleiding/handleiding.md": "fb2abf71157baeab",
  "handleiding/images/editor-fout.png": "3ce640b9fe1c9b2d",
  "handleiding/images/editor-prijs.png": "4c028e8a35482d81",
  "handleiding/images/editor-sluiting.png": "91bf7e878ad425ae",
  "handleiding/images/editor-start.png": "e9cbd6aff1c66f38",
};
