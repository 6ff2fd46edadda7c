/** Eight random letters and digits, for ids that no other draft or post has. */
export const randomToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => (byte % 32).toString(32)).join(
    '',
  );
