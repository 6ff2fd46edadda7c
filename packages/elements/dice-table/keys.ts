// The digits stand for whatever there is to pick in this game.
import type { Dealer } from './dealer.ts';

export function pressDigit(dealer: Dealer, number: number): void {
  const { roll, tiles, players, asked } = dealer.position.view;
  if (asked) return;
  if (roll.fewest) dealer.act(number);
  else if (tiles[0]) dealer.tapTile(number);
  else if (dealer.tapsSeats) dealer.tapSeat(players[number - 1]?.name ?? '');
  else dealer.tap(number - 1);
}
