import { editorGame } from '../../host/games/editor';
import { Failure } from '../../host/process/failure';
import type { Status } from '../../host/process/status';
import type { Options } from '../flags';
import { wantsFullScreen } from '../full-screen';
import { play } from '../play';

export function run(options: Options): Promise<Status> {
  if (wantsFullScreen(options)) return play(editorGame, options);
  throw new Failure(
    'The editor needs a full-screen terminal. A map is plain text: change it in any editor, then run "mice-tui odds".',
  );
}
