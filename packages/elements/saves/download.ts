/** Hands the text to the browser as a `.game` file. */
export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = `${name}.game`;
  link.click();
  URL.revokeObjectURL(link.href);
}
