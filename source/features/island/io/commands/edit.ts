import { editorGame } from '../open-editor';
import { Failure } from '@/system/process/failure';
import type { Status } from '@/system/process/status';
import type { Options } from '@/app/commands/flags';
import { wantsFullScreen } from '@/app/commands/full-screen';
import { play } from '@/app/commands/play';

export function run(options: Options): Promise<Status> {
  if (wantsFullScreen(options)) return play(editorGame, options);
  throw new Failure(
    'The editor needs a full-screen terminal. A map is plain text: change it in any editor, then run "mice-tui odds".',
  );
}
