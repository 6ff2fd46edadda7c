// The yardstick of run.ts: a plain solver of the Yacht•Sea sheet, which shares no code with the real one.

/** How many dice show each face. */
type Hand = readonly number[];

const handsOf = (dice: number, hand: Hand = []): Hand[] =>
  hand.length === 5
    ? [[...hand, dice]]
    : Array.from({ length: dice + 1 }, (_, n) => handsOf(dice - n, [...hand, n])).flat();

const sum = (hand: Hand): number => hand.reduce((total, n, face) => total + n * (face + 1), 0);
const hasRun = (hand: Hand, length: number): boolean =>
  hand.map(Math.sign).join('').includes('1'.repeat(length));

const BOXES: ((hand: Hand) => number)[] = [
  ...[0, 1, 2, 3, 4, 5].map((face) => (hand: Hand) => hand[face]! * (face + 1)),
  (hand) => (Math.max(...hand) >= 3 ? sum(hand) : 0),
  (hand) => (Math.max(...hand) >= 4 ? sum(hand) : 0),
  (hand) => (hand.includes(3) && hand.includes(2) ? 25 : 0),
  (hand) => (hasRun(hand, 4) ? 30 : 0),
  (hand) => (hasRun(hand, 5) ? 40 : 0),
  (hand) => (hand.includes(5) ? 50 : 0),
  sum,
];
const JOKER_BOX = 11;
const AS_JOKER: Record<number, number> = { 8: 25, 9: 30, 10: 40 };
const NEED = 63;

/** The best mean final total, by memoised recursion over positions. */
export function baseline(): number {
  const hands = [0, 1, 2, 3, 4, 5].flatMap((dice) => handsOf(dice));
  const firstWhole = hands.length - 252;
  const index = new Map(hands.map((hand, at) => [hand.join(''), at]));
  const near = (hand: Hand, face: number, by: number): number =>
    index.get(hand.map((n, one) => (one === face ? n + by : n)).join(''))!;
  const more = hands.map((hand) => hand.map((_, face) => near(hand, face, 1)));
  const fewer = hands.map((hand) => hand.flatMap((n, face) => (n ? [near(hand, face, -1)] : [])));
  const points = hands.map((hand) => BOXES.map((box) => box(hand)));
  const full = (1 << BOXES.length) - 1;
  const memo = new Float64Array((full + 1) * (NEED + 1) * 2).fill(NaN);

  /** `live` is 1 where a joker earns its bonus. */
  function toCome(used: number, upper: number, live: number): number {
    if (used === full) return 0;
    const slot = (used * (NEED + 1) + upper) * 2 + live;
    if (!Number.isNaN(memo[slot])) return memo[slot]!;
    const worth = new Float64Array(hands.length);
    const open = BOXES.map((_, box) => box).filter((box) => !((used >> box) & 1));
    for (let at = firstWhole; at < hands.length; at++) {
      const five = hands[at]!.indexOf(5);
      const again = five >= 0 && (used >> JOKER_BOX) & 1;
      const wild = again && (used >> five) & 1;
      let best = -Infinity;
      for (const box of open) {
        const paid = (wild && AS_JOKER[box]) || points[at]![box]!;
        const next = box < 6 ? Math.min(NEED, upper + paid) : upper;
        const gain = paid + (upper < NEED && next >= NEED ? 35 : 0) + (again && live ? 100 : 0);
        const stillLive = box === JOKER_BOX && paid > 0 ? 1 : live;
        best = Math.max(best, gain + toCome(used | (1 << box), next, stillLive));
      }
      worth[at] = best;
    }
    for (let rolls = 1; ; rolls++) {
      for (let at = firstWhole - 1; at >= 0; at--)
        worth[at] = more[at]!.reduce((total, one) => total + worth[one]!, 0) / 6;
      if (rolls === 3) return (memo[slot] = worth[0]!);
      for (let at = 1; at < hands.length; at++)
        for (const one of fewer[at]!) if (worth[one]! > worth[at]!) worth[at] = worth[one]!;
    }
  }
  return toCome(0, 0, 0);
}
