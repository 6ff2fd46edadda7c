/** Hands a text to the browser as a file. */
export function download(name: string, content: string): void {
  const link = document.createElement('a');
  // With a type of text, some phones add ".txt" to the name.
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
