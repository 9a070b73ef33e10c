/** The same in the browser and in Node. Like Sveltia, it ignores the white space around a file. */
export async function fingerprint(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text.trim()));
  return new DataView(digest).getBigUint64(0).toString(36);
}
