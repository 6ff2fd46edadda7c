/** A whole number as any language groups it: "1,250", "1.250", "1 250", "1’250". NaN for "12.5". */
export function numberTyped(typed: string): number {
  const text = typed.normalize('NFKC').trim().replace('−', '-');
  return /^-?(\d+|\d{1,3}(,\d\d)*([\s,.'’]\d{3})+)$/.test(text)
    ? +text.replace(/[^\d-]/g, '')
    : NaN;
}
