/** An element's text as its author typed it, with what blog software added taken out again. */
export function typedText(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue!;
  const tag = (node as Element).localName;
  const text = [...node.childNodes].map(typedText).join('');
  if (/^(button|style|noscript)$/.test(tag)) return '';
  if (tag === 'script') return text.replace(/<(\/?p|br ?\/?)>/g, '\n');
  return /^(br|p|div|li|pre|tr)$/.test(tag) ? `${text}\n` : text;
}
