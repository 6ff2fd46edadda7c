export { Referee, takesNoTurn, type Renaming, type Snag } from './referee.ts';
export { STRIDE, type Step } from './steps.ts';
export { Position, type Attempt } from './position.ts';
export { Picking, type Action, type KeepMove } from './picking.ts';
export { seatsIn } from './seating.ts';
