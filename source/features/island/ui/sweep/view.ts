import { sweepGame } from '../../io/open-sweep';
import { viewOf } from '@/ui/navigation/view';
import { SweepScreen } from './sweep-screen';

export const view = viewOf(sweepGame, { Screen: SweepScreen });
