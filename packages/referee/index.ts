export { Referee, takesNoTurn, type Renaming, type Snag } from './referee.ts';
export { STRIDE, type Step } from './steps.ts';
export { Position, type Attempt } from './position.ts';
