import { sweepGame } from '../../../host/games/sweep';
import { viewOf } from '../../app/view';
import { SweepScreen } from './sweep-screen';

export const view = viewOf(sweepGame, { Screen: SweepScreen });
